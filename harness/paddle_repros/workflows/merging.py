"""Recording results that another machine measured."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from paddle_repros.envs import matrix
from paddle_repros.model.comparison import Comparison
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.result import Outcome, Result
from paddle_repros.rules.records import to_record
from paddle_repros.storage import jobs, probe_records
from paddle_repros.storage import results as store
from paddle_repros.storage.files import check_writable
from paddle_repros.storage.suite import Suite


@dataclass(frozen=True)
class Merged:
    taken: list[Result]
    left: dict[str, list[Result]]
    """By the reason."""
    probed: list[str]

    @property
    def status(self) -> Exit:
        return Exit.OK if (self.taken or self.probed) and not self.left else Exit.NO_EVIDENCE


def merge(suite: Suite, files: Sequence[Path]) -> Merged:
    """Every file is read before anything is written."""
    read = {path: jobs.contents(path) for path in files}
    results = [result for own in read.values() if isinstance(own, list) for result in own]
    probed = [_of_releases(path, own) for path, own in read.items() if isinstance(own, Comparison)]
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
    for done in probed:
        probe_records.keep(suite.home, done)
    every = [result for own in taken.values() for result in own]
    return Merged(every, dict(left), [done.candidate for done in probed])


def _of_releases(path: Path, done: Comparison) -> Comparison:
    names = [env.name for env in matrix.releases()]
    if (
        (done.baseline, done.candidate) not in list(pairwise(names))
        or done.problem
        or not done.whole
    ):
        raise InputError(f"{path}: not a whole `compare` of a release with the one before it")
    return done
