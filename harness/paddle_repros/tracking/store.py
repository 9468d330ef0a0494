"""Recorded results: reports/results/issue-N.jsonl, with a line for each environment."""

import functools
from collections.abc import Iterable
from pathlib import Path

from paddle_repros import paths
from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro, digest_of
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.records import Record, to_result
from paddle_repros.core.versions import release
from paddle_repros.envs import matrix, supplied
from paddle_repros.errors import InputError
from paddle_repros.files import read_lines, write_lines


@functools.cache
def recordable() -> dict[str, tuple[Env, str]]:
    """The shipped environments that always mean one build, each with its digest."""
    fixed = (listed for listed in matrix.shipped().values() if listed.env.version)
    envs = (supplied.resolve(matrix.with_lock(listed)) for listed in fixed)
    return {env.name: (env, env.digest) for env in envs}


class Store:
    def __init__(self, repros: Path) -> None:
        self.folder = paths.reports_for(repros) / "results"

    def path(self, name: str) -> Path:
        return self.folder / f"{name}.jsonl"

    def read(self, name: str) -> dict[str, Record]:
        found: dict[str, Record] = {}
        for record in read_lines(self.path(name), Record):
            if found.setdefault(record.env, record) != record:
                raise InputError(f"{self.path(name)}: two results conflict for {record.env}")
            try:
                release(record.version)
            except ValueError as error:
                raise InputError(f"{self.path(name)}: {error}") from None
        return found

    def current(self, repro: Repro) -> dict[str, Result]:
        """By environment: what this very script showed on today's builds, where it applies."""
        known, script = recordable(), repro.digest
        results = (
            to_result(record, repro, known[name][0])
            for name, record in self.read(repro.name).items()
            if name in known
            and (record.script_digest, record.env_digest) == (script, known[name][1])
        )
        return {r.env: r for r in results if r.expected != Outcome.NOT_APPLICABLE}

    def add(self, name: str, records: Iterable[Record]) -> None:
        from paddle_repros.locking import locked

        with locked(f"results-{digest_of(str(self.folder))}"):  # another run may be recording too
            merged = self.read(name) | {record.env: record for record in records}
            ordered = sorted(merged.values(), key=lambda r: (release(r.version), r.env))
            write_lines(self.path(name), ordered)
