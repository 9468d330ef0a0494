"""A measurement as it is stored: no time and no path, so that a rerun changes no byte."""

import datetime

import msgspec

from paddle_repros.model.build import Build
from paddle_repros.model.observation import Symptom
from paddle_repros.model.result import Outcome


class Reading(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What one version of a repro did."""

    outcome: Outcome
    script_digest: str
    symptom: Symptom | None = None
    failure: str = ""
    mask: str = ""
    workaround_symptom: Symptom | None = None


class Record(Reading, frozen=True, kw_only=True):
    """It belongs to `build.identity`. `env` is only what the build was called."""

    env: str
    env_digest: str
    build: Build
    forked: bool = False
    runs: int = 1
    failed_runs: int = 0


class Measured(msgspec.Struct, frozen=True):
    """One environment's part of a night."""

    build: Build | None
    env_digest: str
    cells: dict[str, Reading]


class Night(msgspec.Struct, frozen=True):
    date: datetime.date
    ended: datetime.datetime | None
    """Orders the nights of one date."""
    envs: dict[str, Measured]
    gaps: dict[str, int]
    """How many of an environment's cells have no result."""
    differences: dict[str, list[str]] = msgspec.field(default_factory=dict)
    """For each environment that was probed, the ids of those that block."""
    surprises: dict[str, list[str]] = msgspec.field(default_factory=dict)
    """For each environment, the repros that differed from that day's issue.toml."""


class Update(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """How a `Measured` differs from the last one of its environment."""

    build: Build | None = None
    env_digest: str = ""
    cells: dict[str, Reading | None] = msgspec.field(default_factory=dict)
    """None for one that this night lacks."""


class NightChanges(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A night as it is stored, so that years stay small."""

    date: datetime.date
    ended: datetime.datetime | None = None
    envs: dict[str, Update] = msgspec.field(default_factory=dict)
    gaps: dict[str, int] = msgspec.field(default_factory=dict)
    differences: dict[str, list[str]] = msgspec.field(default_factory=dict)
    surprises: dict[str, list[str]] = msgspec.field(default_factory=dict)
