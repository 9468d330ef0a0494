"""Score `match` on real logs: `python -m benchmarks.logs FOLDER`, which has labels.tsv."""

import argparse
from collections import Counter
from pathlib import Path

from paddle_repros import Suite
from paddle_repros.triage.logs import Log
from paddle_repros.triage.matching import fits
from paddle_repros.workflows.matching import index_of


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--each", action="store_true", help="list the misses; not for held-out logs"
    )
    options, repros, counts = parser.parse_args(), Suite().select(), Counter[str]()
    index = index_of(repros)
    for line in (options.folder / "labels.tsv").read_text().splitlines():
        name, right = line.split("\t")
        found = fits(Log((options.folder / name).read_text()), repros, index)
        first, sure = (found[0].repro.name, found[0].confident) if found else ("-", False)
        counts["others" if right == "-" else "duplicates"] += 1
        counts["right first"] += first == right != "-"
        counts["nothing known"] += first == right == "-"
        counts["likely" if first == right else "wrongly likely"] += sure
        if options.each and (first != right or not (sure or right == "-")):
            print(name, right, *(f"{f.repro.name}:{f.score:.1f}{'!' * f.confident}" for f in found))
    print(dict(counts))


if __name__ == "__main__":
    main()
