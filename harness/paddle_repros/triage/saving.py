"""Metadata for a new repro, worked out from what its script did."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec.structs import asdict, replace

from paddle_repros.core.metadata import (
    Affected,
    Failure,
    Issue,
    Mask,
    Reference,
    Text,
    Workaround,
    check_reported_on,
)
from paddle_repros.core.observation import Observation, without_stacks
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.core.timeline import redraw
from paddle_repros.core.versions import NEWEST, Release, Span, Strict, release
from paddle_repros.errors import InputError

_ALIKE = 0.6
_UNEXPLAINED = "another failure, not yet explained"
_BREAKS = re.compile(
    r"\n|\s{2,}|\(at |at \[|\S*/\S+/\S*|0x[0-9a-f]+|\bline \d+|\[Hint:|\[operator "
)
_PREFIX = re.compile(r"^\s*(\(\w+\)|\w*Error:)\s*")


class Draft(Strict, frozen=True):
    """draft.toml: what is known of a repro before it has been run."""

    title: Text | None = None
    upstream: Reference | None = None
    reported_on: str | None = None
    python: str | None = None
    cuda: str | None = None
    error: str | None = None
    workaround: Text | None = None

    def __post_init__(self) -> None:
        check_reported_on(self.reported_on)


def signature(seen: Observation) -> Failure | None:
    """The first phrase of the message that would read the same on another machine."""
    if seen.ending == "signal":
        return Failure(signal=seen.message)
    if seen.ending == "hang":
        return Failure(hang=True)
    if seen.ending != "exception":
        return None
    text = without_stacks(seen.message)
    if "AssertionError" in seen.classes:
        text = re.split(r":\s+[-\d\[({]", text)[0]  # the wrong values, which vary
    phrases = [_PREFIX.sub("", piece).strip(" .,:") for piece in _BREAKS.split(text)]
    phrase = next((p for p in phrases if len(p) >= 12), max(phrases, key=len))[:100].strip()
    return Failure(exception=seen.classes[0], message=phrase) if phrase else None


def issue_from(draft: Draft, results: Sequence[Result], timeout: float) -> Issue:
    """Failures unlike the reported one (or else the newest) are kept apart, as masks."""
    by_version: dict[Release, Result] = {}
    for result in results:
        if result.build and (key := release(result.build.version)) != NEWEST:  # no range ends there
            other = by_version.setdefault(key, _as_reported(result, draft))
            if _signature_of(other) != _signature_of(result):
                raise InputError(
                    f"not saved: {other.env} and {result.env} are one release, but differ"
                )
    ordered = [by_version[key] for key in sorted(by_version)]
    versions = [".".join(map(str, key)) for key in sorted(by_version)]
    signatures = [_signature_of(result) for result in ordered]
    usable = [i for i, r in enumerate(ordered) if r.outcome != Outcome.NOT_APPLICABLE]
    failing = [found for i in usable if (found := signatures[i])]
    if not failing:
        raise InputError("not saved: a repro must be seen to fail, and it did on no release")
    reported = [f for f in failing if f.message and f.message in (draft.error or "")]
    anchor = (reported or failing)[-1]
    failures = tuple(dict.fromkeys(f for f in failing if f in reported or _alike(f, anchor)))

    def version_at(index: int) -> str | None:
        return versions[index] if 0 < index < len(versions) else None

    evidence: dict[str, bool] = {}
    masks: list[Mask] = []
    for index in range(usable[0], usable[-1] + 1):
        found = signatures[index]
        if found is None or found in failures:
            evidence[versions[index]] = found is not None
        elif masks and signatures[index - 1] == found:
            masks[-1] = replace(masks[-1], before=version_at(index + 1))
        else:
            since, before = version_at(index), version_at(index + 1)
            masks.append(Mask(by=_UNEXPLAINED, since=since, before=before, **asdict(found)))
    issue = Issue(
        title=str(draft.title),
        upstream=str(draft.upstream),
        reported_on=draft.reported_on,
        applies=Span(version_at(usable[0]), version_at(usable[-1] + 1)),
        affected=(Affected(),) if next(iter(evidence.values())) else (),
        timeout=timeout,
        flaky=0.1 if any(result.outcome == Outcome.FLAKY for result in ordered) else None,
        workaround=Workaround(draft.workaround) if draft.workaround else None,
        failure=failures,
        masked=tuple(masks),
    )
    first = {issue.applies.since: next(iter(evidence.values()))} if issue.applies.since else {}
    return replace(issue, affected=tuple(redraw(issue, first | evidence, ())))


def _as_reported(result: Result, draft: Draft) -> Result:
    """What looks like an absent API is the bug, if it is what the report complains of."""
    found = _signature_of(result)
    quoted = found and found.message and found.message in (draft.error or "")
    absent = result.outcome == Outcome.NOT_APPLICABLE
    return replace(result, outcome=Outcome.OTHER_FAILURE) if quoted and absent else result


def _signature_of(result: Result) -> Failure | None:
    if result.outcome == Outcome.PASSED or result.observation is None:
        return None
    if found := signature(result.observation):
        return found
    raise InputError(
        f"not saved: on {result.env} the failure ({result.seen}) has no text to know it by. "
        "Let the error propagate, and give each assert a message"
    )


def _alike(one: Failure, other: Failure) -> bool:
    if one.message and other.message:
        return SequenceMatcher(None, one.message, other.message).ratio() >= _ALIKE
    return one == other
