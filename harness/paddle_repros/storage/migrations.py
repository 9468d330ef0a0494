"""Reading what format 1 stored. No other code knows those shapes."""

import datetime
from pathlib import Path

import msgspec
from msgspec.structs import replace

from paddle_repros.model.build import Build
from paddle_repros.model.observation import Ending, Symptom
from paddle_repros.model.record import NightChanges, Reading, Record, Update
from paddle_repros.model.result import Outcome, Result, Surprise

_LISTED = "a listed failure"


class Record1(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    env: str
    outcome: Outcome
    package: str
    version: str
    python: str
    script_digest: str
    env_digest: str
    sha256: str = ""
    gpu: str = ""
    forked: bool = False
    runs: int = 1
    failed_runs: int = 0
    workaround: str = ""
    failure: str = ""
    mask: str = ""
    seen: str = ""


class Night1(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    date: datetime.date
    builds: dict[str, Build] = msgspec.field(default_factory=dict)
    cells: dict[str, dict[str, tuple[Outcome, str]]] = msgspec.field(default_factory=dict)
    gaps: dict[str, int] = msgspec.field(default_factory=dict)


def _symptom(seen: str) -> Symptom | None:
    """Format 1 kept an ending as the sentence that was printed."""
    name, _, text = seen.partition(": ")
    if not seen:
        return None
    if seen in ("passed", "ran to its end"):
        return Symptom(Ending.FINISHED)
    if seen.startswith("still running after "):
        return Symptom(Ending.HANG, text=seen)
    if seen.startswith("signal ") or (seen.startswith("SIG") and seen.isupper()):
        return Symptom(Ending.SIGNAL, seen)
    if name.isidentifier():
        return Symptom(Ending.EXCEPTION, name, text)
    return Symptom(Ending.STOPPED, text=seen)


def record(old: Record1) -> Record:
    return Record(
        old.outcome,
        old.script_digest,
        _symptom(old.seen),
        old.failure,
        old.mask,
        _symptom(old.workaround),
        env=old.env,
        env_digest=old.env_digest,
        build=Build(old.package, old.version, old.python, "", old.sha256, old.gpu, old.env_digest),
        forked=old.forked,
        runs=old.runs,
        failed_runs=old.failed_runs,
    )


def night(old: Night1) -> NightChanges:
    """Format 1 does not say which environments a quiet night ran, so it vouches for none."""
    envs = {
        env: Update(
            old.builds.get(env),
            cells={
                repro: Reading(outcome, digest, failure=_LISTED * (outcome == Outcome.REPRODUCED))
                for repro, (outcome, digest) in old.cells.get(env, {}).items()
            },
        )
        for env in {**old.builds, **old.cells}
    }
    return NightChanges(old.date, envs=envs, gaps=old.gaps)


class Result1(Result, frozen=True):
    """In a `--json` file, where a result read from the store could have another surprise."""

    surprise: str | None = None  # type: ignore[assignment]


def result(old: Result1) -> Result:
    """The fields that the first `--json` files lack, from those that they have."""
    surprise = next((known for known in Surprise if known == old.surprise), None)
    new = Result(**msgspec.structs.asdict(replace(old, surprise=surprise)))
    if not old.outcome.ran or (old.build and old.build.identity):
        return new
    return replace(
        new,
        symptom=None if old.outcome == Outcome.PASSED else _symptom(old.seen),
        workaround_symptom=_symptom(old.workaround),
        recorded=old.observation is None,
    )


def site_files(out: Path) -> list[str]:
    """What an earlier site's stamp, which was empty, would have listed."""
    assets = ("common.js", "data.js", "grid.js", "site.css", "upgrade.js")
    pages = (path for folder in ("", "bugs", "releases") for path in (out / folder).glob("*.html"))
    ours = (page for page in pages if " · paddle-repros</title>".encode() in page.read_bytes())
    return [
        "summary.md",
        *(f"static/{a}" for a in assets),
        *(str(p.relative_to(out)) for p in ours),
    ]
