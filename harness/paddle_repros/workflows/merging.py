"""Recording results that another machine measured."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paddle_repros.model.errors import Exit
from paddle_repros.model.result import Outcome, Result
from paddle_repros.rules.records import to_record
from paddle_repros.storage import jobs
from paddle_repros.storage import results as store
from paddle_repros.storage.files import check_writable
from paddle_repros.storage.suite import Suite


@dataclass(frozen=True)
class Merged:
    taken: list[Result]
    left: dict[str, list[Result]]
    """By the reason."""

    @property
    def status(self) -> Exit:
        return Exit.OK if self.taken and not self.left else Exit.NO_EVIDENCE


def merge(suite: Suite, files: Sequence[Path]) -> Merged:
    """Every file is read before anything is written."""
    results = [result for path in files for result in jobs.results_in(path)]
    repros = {repro.name: repro for repro in suite.select()}
    digests = {name: repro.digest for name, repro in repros.items()}
    taken: defaultdict[str, list[Result]] = defaultdict(list)
    left: defaultdict[str, list[Result]] = defaultdict(list)
    for result in (result for result in results if result.outcome != Outcome.NOT_APPLICABLE):
        if result.repro not in repros:
            left["no such repro here"].append(result)
        elif not (result.outcome.ran and result.build and result.build.identity):
            left["not run"].append(result)
        elif result.script_digest != digests[result.repro]:
            left["another version of the script"].append(result)
        else:
            taken[result.repro].append(result)
    check_writable(*(store.path_of(repros[name]) for name in taken))
    for name, own in taken.items():
        store.add(repros[name], map(to_record, own))
    return Merged([result for own in taken.values() for result in own], dict(left))
