"""Which known bugs fit a log. One message can cover several bugs, so most fits are uncertain."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec

from paddle_repros.model.repro import Failure, Repro
from paddle_repros.model.result import Evidence
from paddle_repros.model.text import as_typed
from paddle_repros.model.versions import release
from paddle_repros.rules.timeline import affected_text, measured, turns

_MOST_CANDIDATES = 5
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_]{2,60}")
_CALLED = re.compile(r"\.([A-Za-z]\w{2,})\(")
_ORACLE = re.compile(r"\b(?:np|os|sys|math|tempfile|threading)(?:\.\w+)+")
SIGNALS = {
    "SIGSEGV": ("SIGSEGV", "Segmentation fault", "段错误"),
    "SIGFPE": ("SIGFPE", "Floating point exception", "Erroneous arithmetic operation"),
    "SIGABRT": ("SIGABRT", "Aborted", "Process abort signal"),
}
# Python's own errors, and Paddle's checks that ordinary mistakes meet too.
_GENERIC = re.compile(
    r"has no attribute|out of (range|bounds)|unexpected keyword|positional argument|NoneType"
    r"|is not (defined|callable|iterable|subscriptable)|unsupported operand|division by zero"
    r"|values to unpack|incompatible function arguments|could not be broadcast|No module named"
    r"|nullptr|(not|n't) be null|not (been )?initiali[sz]ed|holds no memory|not registered"
    r"|Broadcast dimension mismatch|type of data we are trying|holds the wrong type"
    r"|must be \w+, but"
    r"|argument .{0,40}must be|recursion depth|Blocking queue is killed|workers exit unexpectedly"
    r"|x_num_col_dims|(shape|dimension|size|rank|dtype|type)s? .{0,80}(must|should) "
    r"|Expected .{0,80}(==|<=|>=|!=|<|>)",
    re.IGNORECASE,
)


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
    failure: Failure
    telling: list[str]
    confident: bool


class _Log:
    def __init__(self, text: str) -> None:
        # A terminal or a mail may have broken a line anywhere, so spaces count for nothing.
        steps = dict.fromkeys(pairwise(["", *as_typed(text).splitlines()]))
        lines = [line for _, line in steps]
        self.text = _squeezed("".join(lines))
        self.words = set(_WORD.findall(" ".join(lines))) | set(_WORD.findall("".join(lines)))
        self.names = {name for word in self.words for name in _spellings(word)}

    def shows(self, failure: Failure) -> bool:
        if failure.message:
            # The words rule out most messages without a pass over the whole log.
            inner = _WORD.findall(failure.message)[1:-1]
            return self.words.issuperset(inner) and _squeezed(failure.message) in self.text
        signal = failure.signal or ""
        return bool(signal) and any(
            _squeezed(sign) in self.text for sign in SIGNALS.get(signal, (signal,))
        )

    def raises(self, failure: Failure) -> bool:
        return failure.exception == "Exception" or failure.exception in self.words


def _squeezed(text: str) -> str:
    return "".join(text.split())


def _spellings(word: str) -> set[str]:
    """The API that a word may stand for: reshape for reshape2_grad, gridsample for its kernel."""
    flat = word.lower().replace("_", "")
    return {flat, re.sub(r"(v?2)?(grad)?(kernel|op|maker)?$", "", flat)}


def _apis(repro: Repro) -> set[str]:
    called = _CALLED.findall(_ORACLE.sub("", repro.script))
    return {name.lower().replace("_", "") for name in called}


def _subject(repro: Repro) -> set[str]:
    return {name for word in _WORD.findall(repro.issue.title) for name in _spellings(word)}


def fits(text: str, repros: Sequence[Repro]) -> list[Fit]:
    """Best first. Only the first can be confident."""
    log = _Log(text)
    apis = {repro.name: _apis(repro) for repro in repros}
    spread = Counter(name for names in apis.values() for name in names)
    subjects = {repro.name: _subject(repro) & apis[repro.name] for repro in repros}
    crowd = Counter(name for names in subjects.values() for name in names)
    scored = []
    for repro in repros:
        shown = [failure for failure in repro.issue.failure if log.shows(failure)]
        if not shown:
            continue
        failure = max(shown, key=lambda f: (log.raises(f), len(f.message or "")))
        subject = subjects[repro.name]
        shared = apis[repro.name] & log.names
        telling = sorted(name for name in shared & subject if crowd[name] <= 2 + len(repros) / 30)
        if not failure.message and not telling:
            continue  # a bare signal says nothing
        score = sum(math.log(1 + len(repros) / spread[n]) * (1 + (n in subject)) for n in shared)
        score /= math.sqrt(len(apis[repro.name]) + 1)
        score += 6 * _quotes_script(log, repro) + 3 * log.raises(failure)
        score += min(len(failure.message or ""), 60) / 10
        scored.append((score, repro, failure, telling))
    scored.sort(key=lambda fit: -fit[0])
    alone = sum(bool(failure.message) for _, _, failure, _ in scored) == 1
    return [
        Fit(repro, failure, telling, not rank and alone and _is_sure(log, repro, failure, telling))
        for rank, (_, repro, failure, telling) in enumerate(scored[:_MOST_CANDIDATES])
    ]


def _quotes_script(log: _Log, repro: Repro) -> bool:
    """Whether a traceback shows one of the script's own statements."""
    lines = (" ".join(line.split()) for line in repro.script.splitlines())
    return any(
        len(line) > 20 and "import " not in line and _squeezed(line) in log.text for line in lines
    )


def _is_sure(log: _Log, repro: Repro, failure: Failure, telling: Sequence[str]) -> bool:
    message = failure.message
    if not message or not log.raises(failure):
        return False
    if message in repro.script:  # the script's own assertion
        return _quotes_script(log, repro)
    return bool(telling) and len(message) >= 25 and not _GENERIC.search(message)


def describe(fit: Fit, evidence: Mapping[str, Evidence]) -> Match:
    """A fix is named only if a release was seen to have the bug, and a later one seen not to."""
    issue, seen = fit.repro.issue, measured(evidence)
    changes = [after for _, after in turns(evidence)]
    fixed = next((version for version in changes if not seen[version]), None)
    later = changes[changes.index(fixed) + 1 :] if fixed else []
    hint = f" (and {', '.join(fit.telling)})" if fit.telling else ""
    return Match(
        repro=fit.repro.name,
        confident=fit.confident,
        why=(fit.failure.message or str(fit.failure)) + hint,
        title=issue.title,
        upstream=issue.url,
        affected=affected_text(issue),
        first_fixed=fixed,
        workaround=issue.workaround.summary if issue.workaround else None,
        cause=issue.cause,
        seen_on=sorted((version for version in seen if seen[version]), key=release),
        came_back=next(iter(later), None),
    )
