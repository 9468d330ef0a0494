"""What a run of the probes comes to. This is all that reading a stored one needs."""

import datetime
from collections.abc import Iterable
from enum import StrEnum

import msgspec
from msgspec.structs import replace

from paddle_repros.model.build import Build
from paddle_repros.model.errors import Exit
from paddle_repros.model.versions import release
from paddle_repros.model.waiver import Waiver

OLDEST = "2.0.0"
"""The probes are written for the API that began there."""


def is_too_old(version: str | None) -> bool:
    return version is not None and release(version) < release(OLDEST)


class Kind(StrEnum):
    """Worst first."""

    CRASH = "crash"
    HANG = "hang"
    VALUE = "value"
    GRADIENT = "gradient"
    DISTRIBUTION = "distribution"
    ERROR = "error"
    REMOVED = "removed"
    SHAPE = "shape"
    DTYPE = "dtype"


class Difference(msgspec.Struct, frozen=True, omit_defaults=True):
    """One API and one cause. docs/probes.md describes the fields."""

    id: str
    api: str
    kind: Kind
    cause: str
    wanted: str
    got: str
    script: str
    call: str = ""
    others: tuple[str, ...] = ()
    routes: tuple[str, ...] = ()
    probes: int = 0
    repro: str | None = None
    waiver: Waiver | None = None


class Coverage(msgspec.Struct, frozen=True):
    probes: dict[str, int]
    """Those that ran, by source."""
    unusable: int
    """Probes that fail on the baseline, or on the one build."""
    routes: dict[str, int]
    """How many probes each route compared."""
    apis: int
    unreached: list[str]
    dismissed: int = 0
    """Trials whose difference was random, or was not there in a new process."""


class Comparison(msgspec.Struct, frozen=True):
    candidate: str
    baseline: str | None
    """None where one build's routes were compared with each other."""
    builds: dict[str, Build] = msgspec.field(default_factory=dict)
    differences: list[Difference] = msgspec.field(default_factory=list)
    fixed: list[Difference] = msgspec.field(default_factory=list)
    added: list[str] = msgspec.field(default_factory=list)
    """The APIs that only the candidate has."""
    covered: Coverage | None = None
    problem: str | None = None
    """Why evidence is missing."""
    too_old: bool = False
    whole: bool = False
    """It was asked to run every example and table, and not a selection."""

    @property
    def blockers(self) -> list[Difference]:
        return [found for found in self.differences if not found.waiver]

    @property
    def status(self) -> Exit:
        return Exit.SURPRISE if self.blockers else Exit.NO_EVIDENCE if self.problem else Exit.OK

    def waived(self, waivers: Iterable[Waiver], today: datetime.date) -> "Comparison":
        current = {waiver.difference: waiver for waiver in waivers if today <= waiver.expires}
        found = [replace(one, waiver=current.get(one.id)) for one in self.differences]
        return replace(self, differences=found)
