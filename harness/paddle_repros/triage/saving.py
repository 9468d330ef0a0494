"""Metadata for a new repro, worked out from what its script did."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher

from msgspec.structs import asdict, replace

from paddle_repros.model.errors import InputError
from paddle_repros.model.observation import Ending, Observation, without_stacks
from paddle_repros.model.repro import (
    Failure,
    Issue,
    Mask,
    Text,
    Unknown,
    Workaround,
    check_cited,
    check_reported_on,
)
from paddle_repros.model.result import Evidence, Outcome, Result
from paddle_repros.model.text import whole_words
from paddle_repros.model.versions import NEWEST, Release, Span, Strict, release
from paddle_repros.rules.timeline import redraw
from paddle_repros.triage.clues import SIGNALS
from paddle_repros.triage.trying import own_mistake

_ALIKE = 0.6
_UNEXPLAINED = "another failure, not yet explained"
_BREAKS = re.compile(
    r"\n|\s{2,}|\(at |at \[|\S*/\S+/\S*|0x[0-9a-f]+|\bline \d+|\[Hint:|\[operator "
)
_PREFIX = re.compile(r"^\s*(\(\w+\)|\w*Error:)\s*")


class Draft(Strict, frozen=True):
    """draft.toml: what is known of a repro before it has been run."""

    title: Text | None = None
    upstream: str | None = None
    reported_on: str | None = None
    python: str | None = None
    cuda: str | None = None
    error: str | None = None
    workaround: Text | None = None

    def __post_init__(self) -> None:
        check_reported_on(self.reported_on)
        check_cited(self.upstream)


def signature(seen: Observation) -> Failure | None:
    """The first phrase of the message that would read the same on another machine."""
    if seen.ending == Ending.SIGNAL:
        return Failure(signal=seen.message)
    if seen.ending == Ending.HANG:
        return Failure(hang=True)
    if seen.ending != Ending.EXCEPTION:
        return None
    text = without_stacks(seen.message)
    if "AssertionError" in seen.classes:
        text = re.split(r":\s+[-\d\[({]", text)[0]  # the wrong values, which vary
    phrases = [_PREFIX.sub("", piece).strip(" .,:") for piece in _BREAKS.split(text)]
    phrase = whole_words(next((p for p in phrases if len(p) >= 12), max(phrases, key=len)), 100)
    return Failure(exception=seen.classes[0], message=phrase) if phrase else None


def issue_from(
    draft: Draft, results: Sequence[Result], timeout: float, releases: Sequence[str]
) -> Issue:
    """Failures unlike the reported one (or else the newest) are kept apart, as masks.

    Any of `releases` that was not run is marked as not known.
    """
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
    reported = [found for found in failing if _is_quoted(found, draft.error)]
    _check_is_the_bug(draft, [ordered[i] for i in usable], reported)
    anchor = (reported or failing)[-1]
    failures = tuple(dict.fromkeys(f for f in failing if f in reported or _alike(f, anchor)))

    def version_at(index: int) -> str | None:
        return versions[index] if 0 < index < len(versions) else None

    evidence: dict[str, Evidence] = {}
    masks: list[Mask] = []
    for index in range(usable[0], usable[-1] + 1):
        found = signatures[index]
        if found is None or found in failures:
            evidence[versions[index]] = Evidence.PRESENT if found else Evidence.ABSENT
        elif masks and signatures[index - 1] == found:
            masks[-1] = replace(masks[-1], before=version_at(index + 1))
        else:
            since, before = version_at(index), version_at(index + 1)
            masks.append(Mask(by=_UNEXPLAINED, since=since, before=before, **asdict(found)))
    issue = Issue(
        title=str(draft.title),
        upstream=draft.upstream,
        reported_on=draft.reported_on,
        applies=Span(version_at(usable[0]), version_at(usable[-1] + 1)),
        affected=(),
        unknown=(Unknown(),),
        timeout=timeout,
        flaky=0.1 if any(result.outcome == Outcome.FLAKY for result in ordered) else None,
        workaround=Workaround(draft.workaround) if draft.workaround else None,
        failure=failures,
        masked=tuple(masks),
    )
    drawn = redraw(issue, evidence, [*releases, *versions])
    # The oldest release speaks for what came before it, as the newest does for what comes next.
    gaps = (g for g in drawn.unknown if any(v in g and v in issue.applies for v in releases))
    return replace(drawn, unknown=tuple(gaps))


def _is_quoted(failure: Failure | None, error: str | None) -> bool:
    if not (failure and error):
        return False
    if failure.message:
        sentence = _PREFIX.sub("", _PREFIX.sub("", error))
        alike = SequenceMatcher(None, failure.message, sentence[:100]).ratio() >= _ALIKE
        return failure.message in error or alike
    return any(sign in error for sign in SIGNALS.get(failure.signal or "", ()))


def _check_is_the_bug(draft: Draft, results: Sequence[Result], reported: Sequence[Failure]) -> None:
    failed = [r for r in results if r.observation and r.outcome != Outcome.PASSED]
    for result in failed:
        mistake = result.observation and own_mistake(result.observation)
        if mistake and _signature_of(result) not in reported:
            raise InputError(f"not saved: on {result.env} {mistake} ({result.seen})")
    if draft.error and not reported:
        raise InputError(
            f"not saved: the report quotes {draft.error!r}, but the script ends in "
            f"{failed[-1].seen!r}. If that is the same bug, remove `error` from draft.toml"
        )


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
