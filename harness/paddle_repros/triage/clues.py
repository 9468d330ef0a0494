"""What a user's log can show of each bug. `match` and the site's search both read this index."""

import ast
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from paddle_repros.model.observation import Ending, Symptom
from paddle_repros.model.repro import Repro
from paddle_repros.model.text import whole_words
from paddle_repros.model.uses import Uses
from paddle_repros.rules import apis

NUMBERS = r"-?\d[-\d.,]*(e[-+]?\d+)?"
ENDINGS = r"(v?2)?(double)?(grad)?(node|kernel|op|maker|infermeta|adfunc|functor|final)*$"
"""What Paddle adds to an operator's name. Both patterns are for JavaScript too."""
SIGNALS = {
    "SIGSEGV": ("SIGSEGV", "Segmentation fault", "段错误"),
    "SIGFPE": ("SIGFPE", "Floating point exception", "Erroneous arithmetic operation"),
    "SIGABRT": ("SIGABRT", "Aborted", "Process abort signal"),
    "SIGILL": ("SIGILL", "Illegal instruction", "非法指令"),
}
# Python's own errors, and Paddle's checks that ordinary mistakes meet too.
_GENERIC = re.compile(
    r"(NoneType|Tensor|Variable|list|tuple|int|str)' object|out of (range|bounds)"
    r"|positional argument|No such file|Permission denied|must be (less|greater)"
    r"|is not (defined|callable|iterable|subscriptable)|unsupported operand|division by zero"
    r"|values to unpack|incompatible function arguments|could not be broadcast"
    r"|nullptr|(not|n't) be null|not (been )?initiali[sz]ed|holds no memory|not registered"
    r"|Broadcast dimension mismatch|type of data we are trying|holds the wrong type"
    r"|must be \S+, but|must be \[|does not exist|Cannot open file|Operands could not"
    r"|argument .{0,40}must be|recursion depth|Blocking queue is killed|workers exit unexpectedly"
    r"|x_num_col_dims|(shape|dimension|size|rank|dtype|type)s? .{0,80}(must|should) "
    r"|Expected .{0,80}(==|<=|>=|!=|<|>)|^But received|^Please ",
    re.IGNORECASE,
)
_SENTENCES = re.compile(
    r"(?<=[a-z\])'][.!])\s+|\[Hint: |\[operator |\(\w+\) (?=[A-Z])|(?<=[a-z]): (?=[a-z]+ )"
)
_SHORTEST = 14
_SPECIFIC = 20
_HEAD = 56


class Phrase(NamedTuple):
    text: str
    """Squeezed."""
    weight: float
    shown: str
    listed: bool
    """issue.toml has it, numbers and all. Others are parts of messages, as one run gave them."""
    telling: bool
    """It is specific, and no other bug has it."""


class Clues(NamedTuple):
    phrases: list[Phrase]
    signals: list[str]
    classes: list[str]
    subjects: dict[str, float]
    """The APIs and operators that the bug is about."""
    around: dict[str, float]
    """The files and functions, of Python and C++, that its failure goes through."""


def squeezed(text: str) -> str:
    """A terminal or a mail may have broken a line anywhere, and numbers are the user's own."""
    return re.sub(NUMBERS, "#", "".join(text.split()))


def spellings(word: str) -> set[str]:
    """reshape for reshape2_grad, and gridsample for GridSampleGradKernel."""
    flat = word.lower().replace("_", "")
    bare = re.sub(ENDINGS, "", flat, count=1)
    return {flat, bare, apis.key(flat).name, apis.key(bare).name} - {""}


def _own_words(script: str) -> str:
    """What its checks say. It may also hold Paddle's words, to look for them in some output."""
    try:
        nodes = list(ast.walk(ast.parse(script)))
    except (SyntaxError, ValueError, RecursionError):
        return script
    told = [n.msg for n in nodes if isinstance(n, ast.Assert)]
    told += [n.exc for n in nodes if isinstance(n, ast.Raise)]
    told += [n.value for n in nodes if isinstance(n, ast.keyword) and n.arg in ("err_msg", "msg")]
    parts = (part for node in filter(None, told) for part in ast.walk(node))
    return "\n".join(str(part.value) for part in parts if isinstance(part, ast.Constant))


def _texts(repro: Repro, symptoms: Iterable[Symptom]) -> Iterator[tuple[str, bool]]:
    """Each, and whether it is listed. One of the script's own counts only behind its class."""
    listed = {str(f.message): f for f in repro.issue.failure if f.message}
    written = [message for message in listed if message in repro.script]
    own = [message for message in written if message in _own_words(repro.script)]
    seen = (s.text for s in symptoms if s.ending == Ending.EXCEPTION)
    for text in (*seen, *listed, *repro.issue.quotes):
        if not any(message in text for message in own):
            parts = [part.strip(" .]") for part in _SENTENCES.split(text)]
            parts += [whole_words(part, _HEAD) for part in parts]  # a log may be cut short
            yield from ((part, False) for part in parts if len(squeezed(part)) >= _SHORTEST)
    yield from ((quote, True) for quote in repro.issue.quotes)
    for message, failure in listed.items():
        bound = message in own or len(squeezed(message)) < _SHORTEST
        yield f"{failure.exception}: {message}" if bound else message, True


def _classes(repro: Repro) -> Iterator[str]:
    yield from (failure.exception for failure in repro.issue.failure if failure.exception)
    yield from re.findall(r"(?m)^(\w+): ", "\n".join(repro.issue.quotes))


def _subjects(repro: Repro, uses: Uses) -> set[str]:
    named = {apis.key(trigger.api).name for trigger in repro.issue.trigger}
    titled = {name for word in re.findall(r"\w+", repro.issue.title) for name in spellings(word)}
    used = [*apis.called(repro.script, uses), *map(apis.operator, uses.operators)]
    return {
        name for name in named | (titled & {apis.key(api).name for api in used}) if len(name) > 2
    }


def _around(uses: Uses) -> set[str]:
    files = (path.rpartition("/")[2] for path in uses.functions)
    return _flat([*map(apis.operator, uses.operators), *files])


def _flat(words: Iterable[str]) -> set[str]:
    return {word.lower().replace("_", "") for word in words}


def _weights(sets: Mapping[str, set[str]], scale: float) -> dict[str, dict[str, float]]:
    """A rarer one says more."""
    spread = Counter(name for names in sets.values() for name in names)
    return {
        repro: {
            name: round(scale * math.log(1 + 40 / spread[name]) / math.log(41), 2) for name in names
        }
        for repro, names in sets.items()
    }


def index(
    repros: Sequence[Repro], symptoms: Mapping[str, Iterable[Symptom]], uses: Mapping[str, Uses]
) -> dict[str, Clues]:
    """`symptoms` are those with which each bug was recorded, on any release."""
    texts = {
        r.name: {squeezed(t[0]): t for t in _texts(r, symptoms.get(r.name, ()))} for r in repros
    }
    whole = ["\0".join(own) for own in texts.values()]
    spread = Counter(text for own in texts.values() for text in own)
    subjects = _weights({r.name: _subjects(r, uses.get(r.name, Uses())) for r in repros}, 5)
    around = _weights({r.name: _around(uses.get(r.name, Uses())) for r in repros}, 1.5)
    places = _weights({r.name: _flat(uses.get(r.name, Uses()).places) for r in repros}, 3)
    everything = "\n".join(whole) if len(repros) < 1000 else ""

    def phrase(text: str, shown: str, listed: bool) -> Phrase:
        holders = sum(text in own for own in whole) if everything.count(text) > 1 else spread[text]
        specific = len(text) >= _SPECIFIC and not _GENERIC.search(shown)
        weight = min(len(text), 70) / (7 if specific else 20) / math.sqrt(holders)
        return Phrase(text, round(weight, 2), shown, listed, specific and holders == 1)

    return {
        r.name: Clues(
            [phrase(text, *rest) for text, rest in texts[r.name].items()],
            [
                squeezed(s)
                for f in r.issue.failure
                if f.signal
                for s in SIGNALS.get(f.signal, [f.signal])
            ],
            [*_classes(r)],
            subjects[r.name],
            around[r.name] | places[r.name],
        )
        for r in repros
    }
