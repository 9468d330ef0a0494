"""The contents of issue.toml, and a repro as a whole."""

import hashlib
import re
import signal as signals
from typing import Annotated, Literal

import msgspec
from msgspec import Meta
from packaging.requirements import Requirement

from paddle_repros.core.observation import Observation
from paddle_repros.core.versions import Span, Strict, check_disjoint, release

Device = Literal["cpu", "gpu"]
Kind = Literal["wrong-value", "wrong-gradient", "error", "crash", "hang", "bad-argument"]
Text = Annotated[str, Meta(pattern=r"\S")]
Reference = Annotated[str, Meta(pattern=r"^[\w.-]+/[\w.-]+#[0-9]+\Z")]
WORKAROUND_FLAG = "--workaround"
MEMORY_MB = 4096


class Failure(Strict, frozen=True):
    """One way to fail: an exception, a signal or a hang."""

    exception: Text | None = None
    message: Text | None = None
    signal: str | None = None
    hang: bool = False

    def __post_init__(self) -> None:
        if [self.exception is not None, self.signal is not None, self.hang].count(True) != 1:
            raise ValueError("give exactly one of `exception`, `signal` and `hang = true`")
        if (self.exception is None) != (self.message is None):
            raise ValueError("`exception` and `message` go together: a class alone fits any bug")
        if self.exception and not self.exception.isidentifier():
            raise ValueError(f"`exception` is a bare class name, not {self.exception!r}")
        if self.signal is not None and self.signal not in signals.Signals.__members__:
            raise ValueError(f'unknown signal {self.signal!r}; write it like "SIGSEGV"')

    def matches(self, seen: Observation) -> bool:
        if self.message is not None:
            raised = seen.ending == "exception" and self.exception in seen.classes
            return raised and self.message in seen.message
        if self.signal is not None:
            return seen.ending == "signal" and seen.message == self.signal
        return seen.ending == "hang"

    def __str__(self) -> str:
        return f"{self.exception}: {self.message}" if self.exception else self.signal or "a hang"


class Mask(Failure, frozen=True, kw_only=True):
    """Another fault that stops the script on some releases, so that this bug cannot be seen."""

    by: Text
    since: str | None = None
    before: str | None = None

    @property
    def span(self) -> Span:
        return Span(self.since, self.before)


class Affected(Strict, frozen=True):
    introduced: str | None = None
    fixed: str | None = None

    @property
    def span(self) -> Span:
        return Span(self.introduced, self.fixed)


class Workaround(Strict, frozen=True):
    """What the script does when it is given `--workaround`."""

    summary: Text
    applies: Span = Span()


def check_reported_on(version: str | None) -> None:
    if version is not None and version != "dev":
        release(version)


class Issue(Strict, frozen=True, kw_only=True):
    title: Text
    upstream: Reference
    duplicates: tuple[Reference, ...] = ()
    reported_on: str | None = None
    cause: Literal["bug", "usage", "disputed"] = "bug"
    kind: Kind | None = None
    areas: tuple[Text, ...] = ()
    applies: Span = Span()
    affected: tuple[Affected, ...]
    timeout: Annotated[float, Meta(gt=0, le=3600)] = 30
    memory_mb: Annotated[int, Meta(gt=0)] = MEMORY_MB
    devices: Annotated[tuple[Device, ...], Meta(min_length=1)] = ("cpu",)
    env: dict[str, str] = msgspec.field(default_factory=dict)
    packages: tuple[str, ...] = ()
    flaky: Annotated[float, Meta(ge=0.01, lt=1)] | None = None
    workaround: Workaround | None = None
    failure: tuple[Failure, ...]
    masked: tuple[Mask, ...] = ()

    def __post_init__(self) -> None:
        check_disjoint(self.affected_spans, "affected")
        check_disjoint([mask.span for mask in self.masked], "masked")
        check_reported_on(self.reported_on)
        for package in self.packages:
            Requirement(package)
        for name, value in self.env.items():
            if not re.fullmatch(r"[A-Za-z_]\w*", name) or "\0" in value:
                raise ValueError(f"`env` cannot set {name!r}")

    @property
    def affected_spans(self) -> list[Span]:
        return [entry.span for entry in self.affected]

    @property
    def url(self) -> str:
        return "https://github.com/" + self.upstream.replace("#", "/issues/")

    def affects(self, version: str) -> bool:
        return version in self.applies and any(version in span for span in self.affected_spans)

    def mask_on(self, version: str) -> Mask | None:
        return next((mask for mask in self.masked if version in mask.span), None)


class Repro(msgspec.Struct, frozen=True):
    name: str
    folder: str
    script: str
    issue: Issue

    @property
    def digest(self) -> str:
        """Changes with anything that could change an outcome; expectations are left out."""
        issue = self.issue
        inputs = (self.script, issue.env, issue.packages, issue.flaky, issue.failure)
        return digest_of((inputs, float(issue.timeout), issue.memory_mb))


def digest_of(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value, order="sorted")).hexdigest()[:12]
