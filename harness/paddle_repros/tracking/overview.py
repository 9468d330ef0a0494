"""Everything that is known, gathered into a grid: records, and the nights' last word on dev."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paddle_repros import corpus
from paddle_repros.core.builds import Env
from paddle_repros.core.grid import Row, mark_of
from paddle_repros.core.history import Known, Night, Turn
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.envs import matrix
from paddle_repros.files import read_lines
from paddle_repros.tracking.store import Store


@dataclass(frozen=True)
class Overview:
    rows: Sequence[Row]
    releases: Sequence[Env]
    others: Sequence[Env]
    """The `reported` matrix."""
    nights: Sequence[tuple[Night, list[Turn]]]


def gather(repros: Path, history: Path) -> Overview:
    releases = matrix.releases()
    others = [listed.env for listed in matrix.read("reported").values()]
    known = Known()
    nights = [(night, known.add(night)) for night in read_lines(history, Night)]
    # An older night says nothing of today's nightly.
    gaps = {
        env.name for env in others if not env.version and nights and env.name in nights[-1][0].gaps
    }
    store, names = Store(repros), [env.name for env in releases]
    rows = []
    for repro in corpus.select(repros):
        results, digest = store.current(repro), repro.digest
        for env in (env for env in (*releases, *others) if env.name not in gaps):
            state = known.cells.get((env.name, repro.name))
            if state and state.script_digest == digest and env.name not in results:
                failure = "a listed failure" if state.outcome == Outcome.REPRODUCED else ""
                build = known.builds.get(env.name)
                results[env.name] = Result(
                    repro.name, env.name, state.outcome, None, failure=failure, build=build
                )
        marks = {e.name: mark_of(repro, e, results.get(e.name)) for e in (*releases, *others)}
        rows.append(Row(repro, results, marks, names))
    return Overview(rows, releases, others, nights)
