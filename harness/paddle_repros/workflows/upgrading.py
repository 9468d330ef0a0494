"""What moving between two releases gains and risks."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paddle_repros.auditing.sources import Unread
from paddle_repros.envs import matrix
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.rules.grid import Move, Row, move
from paddle_repros.storage.suite import Suite
from paddle_repros.workflows.auditing import reachable
from paddle_repros.workflows.overview import overview


@dataclass(frozen=True)
class Upgrade:
    before: str
    after: str
    moves: dict[Move, list[Row]]
    compared: bool
    unread: list[Unread]

    @property
    def status(self) -> Exit:
        return Exit.OK if self.compared and not self.unread else Exit.NO_EVIDENCE


def upgrade(
    suite: Suite, before: str, after: str, history: Path | None = None, project: Sequence[Path] = ()
) -> Upgrade:
    """Runs nothing. With a project, only the bugs that its code can reach."""
    old, new = (matrix.choose(None, [name])[0].env.name for name in (before, after))
    known = overview(suite, history)
    if unknown := {old, new} - {env.name for env in (*known.releases, *known.others)}:
        raise InputError(f"{unknown.pop()}: not in the `releases` or `reported` matrix")
    compared = any(row.cells[old].outcome.ran and row.cells[new].outcome.ran for row in known.rows)
    near, unread = reachable(suite, project) if project else (suite, [])
    rows = [row for row in known.rows if near.chosen is None or row.repro.name in near.chosen]
    return Upgrade(old, new, move(rows, old, new), compared, unread)
