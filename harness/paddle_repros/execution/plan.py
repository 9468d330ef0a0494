"""The cells of a run, and the order in which workers take them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from paddle_repros.model.build import Env
from paddle_repros.model.repro import Device, Repro
from paddle_repros.model.result import Outcome
from paddle_repros.rules.expectations import unrun
from paddle_repros.rules.forking import Opening, opening

_FEW = 8
"""An environment with no more cells than this goes to one worker, which imports it once."""
_RARE = 64
"""The same for the scripts that share an opening, other than the commonest."""


class Cell(NamedTuple):
    repro: Repro
    env: Env

    @property
    def key(self) -> tuple[str, str]:
        return self.repro.name, self.env.name

    @property
    def applies(self) -> bool:
        return unrun(*self).outcome == Outcome.NOT_RUN


def opening_of(repro: Repro, env: Env) -> Opening | None:
    """None for a new interpreter: CUDA does not survive a fork, and variables come first."""
    issue = repro.issue
    if env.device != Device.CPU or issue.env or issue.packages:
        return None
    return opening(repro.script)


class Plan(msgspec.Struct, frozen=True):
    """All that a worker needs, so that it need not share a disk with the controller."""

    repros: list[Repro]
    envs: list[Env]
    fresh: bool = False
    repeat: int = 1
    only: frozenset[tuple[str, str]] | None = None
    """(repro, environment) names, when not every pair is wanted."""
    fork_bugs: bool = False
    """With `fresh`: where the bug is expected, fork, with a whole shutdown for each script."""
    fork_too: frozenset[str] = frozenset()
    """With `fresh`: repros that fork in that way whatever is expected of them."""
    worked_around: bool = False
    """A workaround is run even where the bug does not show."""
    unproduced: dict[str, str] = msgspec.field(default_factory=dict)
    """The repros whose producer failed, and how."""

    def cells(self) -> Iterator[Cell]:
        every = (Cell(repro, env) for env in self.envs for repro in self.repros)
        return (cell for cell in every if self.only is None or cell.key in self.only)

    def opening(self, cell: Cell) -> Opening | None:
        """None if the cell's first run is in a new interpreter."""
        anew = self.fresh or self.repeat > 1 or cell.repro.issue.flaky
        anew = anew or cell.repro.name in self.unproduced
        return None if anew else opening_of(*cell)

    def chunks(self, cells: Iterable[Cell], size: int) -> Iterator[list[Cell]]:
        """What one worker takes at a time. Environments go in order, so few are on disk at once."""
        by_env: defaultdict[str, list[Cell]] = defaultdict(list)
        for cell in cells:
            by_env[cell.env.name].append(cell)
        for own in by_env.values():
            yield from self._chunks_of_one_env(own, size)

    def _chunks_of_one_env(self, cells: list[Cell], size: int) -> Iterator[list[Cell]]:
        """The slow ones come first, so that none is left for last."""
        groups: defaultdict[tuple[str, ...] | None, list[Cell]] = defaultdict(list)
        for cell in sorted(cells, key=lambda cell: not may_hang(cell.repro)):
            start = None if may_hang(cell.repro) else self.opening(cell)
            groups[start.imports if start else None].append(cell)
        alone = groups.pop(None, [])
        yield from ([cell] for cell in alone)
        if groups and len(cells) - len(alone) <= _FEW and len(self.envs) > 1:
            yield [cell for group in groups.values() for cell in group]
            return
        ordered = sorted(groups.values(), key=len)
        for group in ordered:
            step = size if group is ordered[-1] else max(size, _RARE)
            yield from (group[start : start + step] for start in range(0, len(group), step))


def may_hang(repro: Repro) -> bool:
    return any(failure.hang for failure in (*repro.issue.failure, *repro.issue.masked))
