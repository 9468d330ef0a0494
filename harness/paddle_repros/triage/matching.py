"""Which known bugs fit a log. One message can cover several bugs, so many fits are uncertain."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import msgspec

from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Evidence, Expectation
from paddle_repros.model.versions import release
from paddle_repros.rules.expectations import expectation
from paddle_repros.rules.timeline import affected_text, measured, turns
from paddle_repros.triage.clues import Clues, Phrase
from paddle_repros.triage.logs import Log

_MOST_CANDIDATES = 5
_RARE = 2.5
"""The weight of a subject that few bugs have."""
_LEAST = 3
_LEAD = 1.3
"""How far a confident fit is ahead of the next."""


class Match(msgspec.Struct, frozen=True):
    repro: str
    confident: bool
    why: str
    title: str
    upstream: str | None
    affected: str
    first_fixed: str | None
    workaround: str | None
    cause: str
    seen_on: list[str]
    """The releases on which it was measured. `affected` is what issue.toml expects."""
    came_back: str | None


class Fit(NamedTuple):
    repro: Repro
    score: float
    why: str
    confident: bool


def fits(log: Log, repros: Sequence[Repro], index: Mapping[str, Clues]) -> list[Fit]:
    """Best first. Only the first can be confident."""
    every = () if log.is_anothers else (_fit(log, repro, index[repro.name]) for repro in repros)
    found = sorted(filter(None, every), key=lambda fit: -fit.score)[:_MOST_CANDIDATES]
    clear = len(found) < 2 or (found[0].score > _LEAD * found[1].score and not found[1].confident)
    return [
        fit._replace(confident=fit.confident and clear and not n) for n, fit in enumerate(found)
    ]


def _fit(log: Log, repro: Repro, clues: Clues) -> Fit | None:
    phrases = sorted((p for p in clues.phrases if p.text in log.text), key=lambda p: -p.weight)
    signal = next((sign for sign in clues.signals if sign in log.text), None)
    subjects = {name: weight for name, weight in clues.subjects.items() if name in log.names}
    about = max(subjects.values(), default=0)
    if not phrases and not (signal and about >= _RARE):  # a bare signal says nothing
        return None
    raised = not log.words.isdisjoint(clues.classes) or "Exception" in clues.classes
    around = sorted((w for name, w in clues.around.items() if name in log.names), reverse=True)
    exact = [log.has_exactly(phrase.shown) for phrase in phrases if phrase.listed]
    score = _strength(phrases) + about + sum(around[:3]) + raised + bool(signal) + any(exact)
    score += math.log1p(len(repro.issue.duplicates)) / 2  # of two that fit alike, the commoner
    absent = log.version and expectation(repro.issue, log.version) == Expectation.NO_BUG
    if score < _LEAST and not (raised and any(exact)):
        return None
    fitting = (raised or not log.classes) and not absent
    paddles = log.names_paddle or not repro.issue.packages  # a library's error is anyone's
    sure = (
        any(p.telling and p.listed and log.has_exactly(p.shown) for p in phrases)
        and fitting
        and paddles
    )
    hint = f" (and {', '.join(sorted(subjects))})" if subjects else ""
    why = (phrases[0].shown if phrases else str(signal)) + hint
    why += f"; but the log is of {log.version}, which should not have it" * bool(absent)
    return Fit(repro, score / 2 if absent else score, why, sure)


def _strength(phrases: Sequence[Phrase]) -> float:
    """Several sentences of one message say little more than its best."""
    return sum(phrase.weight / (1 + 3 * place) for place, phrase in enumerate(phrases[:3]))


def describe(fit: Fit, evidence: Mapping[str, Evidence]) -> Match:
    """A fix is named only if a release was seen to have the bug, and a later one seen not to."""
    issue, seen = fit.repro.issue, measured(evidence)
    changes = [after for _, after in turns(evidence)]
    fixed = next((version for version in changes if not seen[version]), None)
    later = changes[changes.index(fixed) + 1 :] if fixed else []
    return Match(
        repro=fit.repro.name,
        confident=fit.confident,
        why=fit.why,
        title=issue.title,
        upstream=issue.url,
        affected=affected_text(issue),
        first_fixed=fixed,
        workaround=issue.workaround.summary if issue.workaround else None,
        cause=issue.cause,
        seen_on=sorted((version for version in seen if seen[version]), key=release),
        came_back=next(iter(later), None),
    )
