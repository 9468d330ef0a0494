"""Seed faults in a real wheel, and count those that `compare` names. With none, count its noise.

Run it with `nox -s seeded`; docs/measurements.md has the method.
"""

import argparse
import contextlib
import logging
import random
import tempfile
import zipfile
from pathlib import Path

from paddle_repros import Difference, compare
from paddle_repros.envs import index, selection
from paddle_repros.envs.download import download
from paddle_repros.model.progress import log
from paddle_repros.probes import examples
from paddle_repros.probes.inside.surface import MEASURED, TENSOR
from paddle_repros.probes.pool import Pool
from paddle_repros.probes.side import Side
from paddle_repros.render.columns import columns

KINDS = ("value", "gradient", "shape", "dtype", "strided", "static")
KINDS_OF_ENDING = ("error", "crash", "hang", "removed")


def public_apis(release: str) -> list[str]:
    with contextlib.ExitStack() as stack:
        (env,) = selection.builds([release], None)
        names = examples.surface(Side(Pool(env, 1, stack))).apis
    return sorted(name for name in names if name.rpartition(".")[0] in MEASURED)


def draw(release: str, count: int, seed: int) -> dict[str, str]:
    """Static graphs have methods of their own, and a C++ method cannot be deleted."""
    rng, faults = random.Random(seed), {}
    for name in rng.sample(public_apis(release), count):
        impossible = ("static", "removed") if name.startswith(f"{TENSOR}.") else ()
        faults[name] = rng.choice([k for k in KINDS + KINDS_OF_ENDING if k not in impossible])
    return faults


def repacked(release: str, faults: dict[str, str], folder: Path) -> Path:
    (env,) = selection.builds([release], None)
    wheels = index.linux_wheels(index.PYPI, "paddlepaddle", env.python)
    real = download(next(url for v, url in wheels.items() if str(v) == release), folder)
    patch = f"\nfrom . import _faults\n_faults.seed({faults!r})\n"
    (folder / "copy").mkdir()
    path = folder / "copy" / real.name
    with zipfile.ZipFile(real) as source, zipfile.ZipFile(path, "w") as copy:
        for entry in source.infolist():
            extra = patch.encode() if faults and entry.filename == "paddle/__init__.py" else b""
            copy.writestr(entry, source.read(entry) + extra, zipfile.ZIP_STORED)
        copy.write(Path(__file__).with_name("faults.py"), "paddle/_faults.py")
    return path


def is_it(found: Difference, seeded: str | None) -> bool:
    """An API counts as named only for its own fault, and not for another's that reaches it."""
    if seeded in ("crash", "hang", "removed"):
        return found.kind == seeded
    if found.kind == "error" and seeded:
        return "a seeded fault" in found.got
    return seeded is None or found.kind in (seeded, "value", "distribution")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--release", default="3.3.1", help="one with a CPU wheel on PyPI")
    parser.add_argument("--faults", type=int, default=50)
    parser.add_argument("--seed", type=int, default=random.randrange(10_000))
    parser.add_argument("--runs", type=int, default=1)
    options = parser.parse_args()
    log.addHandler(logging.StreamHandler())
    log.setLevel(logging.INFO)
    faults = draw(options.release, options.faults, options.seed)
    with tempfile.TemporaryDirectory() as folder:
        wheel = repacked(options.release, faults, Path(folder))
        for _ in range(options.runs):
            done = compare(candidate=wheel, baseline=options.release)
            entries = (d for d in reversed(done.differences) if is_it(d, faults.get(d.api)))
            named = {found.api: found.kind for found in entries}
            rows = [[name, kind, named.get(name, "MISSED")] for name, kind in faults.items()]
            rows += [[name, "-", kind] for name, kind in named.items() if name not in faults]
            rows += [[found.api, "-", f"fixed: {found.kind}"] for found in done.fixed if not faults]
            print(columns([["API", "seeded", "found"], *rows]))
            print(
                f"{options.release}, seed {options.seed}: {len(faults.keys() & named.keys())} of "
                f"{len(faults)} named; {len(named.keys() - faults.keys())} other APIs differ; "
                f"{len(done.fixed)} fixed. {done.problem or ''}",
                flush=True,
            )


if __name__ == "__main__":
    main()
