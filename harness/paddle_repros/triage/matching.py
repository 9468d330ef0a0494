"""Which known bugs fit a log. One message can cover several bugs, so most fits are uncertain."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import msgspec

from paddle_repros.core.metadata import Failure, Repro
from paddle_repros.core.text import as_typed
from paddle_repros.core.timeline import affected_text

_MOST_CANDIDATES = 5
_WORD = re.compile(r"[A-Za-z][A-Za-z0-9_]{2,60}")
_CALLED = re.compile(r"\.([A-Za-z]\w{2,})\(")
_ORACLE = re.compile(r"\b(?:np|os|sys|math|tempfile|threading)(?:\.\w+)+")
_SIGNALS = {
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
    upstream: str
    affected: str
    first_fixed: str | None
    workaround: str | None


class _Log:
    def __init__(self, text: str) -> None:
        lines = dict.fromkeys(as_typed(text).splitlines())
        self.text = " ".join(" ".join(lines).split())
        self.words = set(_WORD.findall(self.text))
        self.names = {name for word in self.words for name in _spellings(word)}

    def shows(self, failure: Failure) -> bool:
        if failure.message:
            # The words rule out most messages without a pass over the whole log.
            inner = _WORD.findall(failure.message)[1:-1]
            return self.words.issuperset(inner) and " ".join(failure.message.split()) in self.text
        signal = failure.signal or ""
        return bool(signal) and any(t in self.text for t in _SIGNALS.get(signal, (signal,)))

    def raises(self, failure: Failure) -> bool:
        return failure.exception == "Exception" or failure.exception in self.words


def _spellings(word: str) -> set[str]:
    """The API that a word may stand for: reshape for reshape2_grad, gridsample for its kernel."""
    flat = word.lower().replace("_", "")
    return {flat, re.sub(r"(v?2)?(grad)?(kernel|op|maker)?$", "", flat)}


def _apis(repro: Repro) -> set[str]:
    called = _CALLED.findall(_ORACLE.sub("", repro.script))
    return {name.lower().replace("_", "") for name in called}


def _subject(repro: Repro) -> set[str]:
    return {name for word in _WORD.findall(repro.issue.title) for name in _spellings(word)}


def match(text: str, repros: Sequence[Repro]) -> list[Match]:
    """Best first. Only the first can be confident."""
    log = _Log(text)
    apis = {repro.name: _apis(repro) for repro in repros}
    spread = Counter(name for names in apis.values() for name in names)
    subjects = {repro.name: _subject(repro) & apis[repro.name] for repro in repros}
    crowd = Counter(name for names in subjects.values() for name in names)
    fits = []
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
        fits.append((score, repro, failure, telling))
    fits.sort(key=lambda fit: -fit[0])
    alone = sum(bool(failure.message) for _, _, failure, _ in fits) == 1
    return [
        _describe(
            repro, failure, telling, not rank and alone and _is_sure(log, repro, failure, telling)
        )
        for rank, (_, repro, failure, telling) in enumerate(fits[:_MOST_CANDIDATES])
    ]


def _quotes_script(log: _Log, repro: Repro) -> bool:
    """Whether a traceback shows one of the script's own statements."""
    lines = (" ".join(line.split()) for line in repro.script.splitlines())
    return any(len(line) > 20 and "import " not in line and line in log.text for line in lines)


def _is_sure(log: _Log, repro: Repro, failure: Failure, telling: Sequence[str]) -> bool:
    message = failure.message
    if not message or not log.raises(failure):
        return False
    if message in repro.script:  # the script's own assertion
        return _quotes_script(log, repro)
    return bool(telling) and len(message) >= 25 and not _GENERIC.search(message)


def _describe(repro: Repro, failure: Failure, telling: Sequence[str], confident: bool) -> Match:
    issue = repro.issue
    fixes = [span.before for span in sorted(issue.affected_spans, key=lambda span: span.start)]
    return Match(
        repro=repro.name,
        confident=confident,
        why=(failure.message or str(failure)) + (f" (and {', '.join(telling)})" if telling else ""),
        title=issue.title,
        upstream=issue.url,
        affected=affected_text(issue),
        first_fixed=next((fix for fix in fixes if fix and fix in issue.applies), None),
        workaround=issue.workaround.summary if issue.workaround else None,
    )
