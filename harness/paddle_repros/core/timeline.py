"""A bug across releases: its ranges, and where it turns."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import TypeVar

from paddle_repros.core.metadata import Affected, Issue
from paddle_repros.core.versions import release

T = TypeVar("T")


def stretches(states: Mapping[str, T]) -> list[tuple[list[str], T]]:
    """Runs of neighbouring releases in the same state."""
    return [(list(names), state) for state, names in groupby(states, key=states.__getitem__)]


def span_text(names: Sequence[str]) -> str:
    return names[0] if len(names) == 1 else f"{names[0]} to {names[-1]}"


def turns(evidence: Mapping[str, bool]) -> list[tuple[str, str]]:
    """Neighbouring releases, among those with evidence, between which the bug comes or goes."""
    ordered = sorted(evidence, key=release)
    return [(a, b) for a, b in pairwise(ordered) if evidence[a] != evidence[b]]


def redraw(issue: Issue, evidence: Mapping[str, bool], known: Iterable[str]) -> list[Affected]:
    """New `affected` ranges. `evidence` says where the bug was seen and where it was seen gone.

    Every other `known` release, and every end of today's ranges, keeps its present state.
    """
    ends = [end for entry in issue.affected for end in (entry.introduced, entry.fixed) if end]
    ends += filter(None, [issue.applies.since])
    points = {release(v): v for v in (*ends, *known, *evidence) if v in issue.applies}
    ordered = [points[key] for key in sorted(points)]
    states = [(v, evidence.get(v, issue.affects(v))) for v in ordered]
    if issue.applies.since:
        before_all = states[0][1]
    else:
        before_all = any(entry.introduced is None for entry in issue.affected)
    ranges = [Affected()] if before_all else []
    for (_, was), (version, now) in pairwise([("", before_all), *states]):
        if now and not was:
            ranges.append(Affected(introduced=version))
        elif was and not now:
            ranges[-1] = Affected(ranges[-1].introduced, version)
    return ranges


def affected_text(issue: Issue) -> str:
    """The affected releases in words, within those that the script applies to."""
    parts = []
    for span in sorted(issue.affected_spans, key=lambda span: span.start):
        first = max(span, issue.applies, key=lambda s: s.start)
        last = min(span, issue.applies, key=lambda s: s.stop)
        if first.start < last.stop:
            parts.append(str(type(span)(first.since, last.before)))
    return "; ".join(parts) or "no release"
