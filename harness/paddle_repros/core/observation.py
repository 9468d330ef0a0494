"""What one run of a script did, before any judgement."""

import re
from typing import Literal

import msgspec

Ending = Literal["finished", "exception", "signal", "hang", "stopped"]

_NOISE = [
    (re.compile(r"\b0x[0-9a-fA-F]+p?"), "0x?"),
    (re.compile(r"\s*(?:\(at [^()\n]{1,300}:\d+\)|at [\[(][^\s\])]{1,300}:\d+[\])])"), ""),
    (re.compile(r"(?<![\w.)\]/@+-])(?:\.{1,2})?/(?:[\w.@+-]+/)+"), ""),
    (re.compile(r"\bline \d+"), "line ?"),
    (re.compile(r"\s+"), " "),
]
# Paddle wraps the sentence that matters in call stacks, differently in each era.
_SUMMARY_STARTS = re.compile(r"Error Message Summary:\s*-*|C\+\+ Call ?[sS]tacks: ?\n(?!-)")
_SUMMARY_ENDS = re.compile(r"PaddlePaddle Call Stacks:")
_TRANSFORMED_FRAMES = re.compile(r"\A\s*In (?:transformed|user) code:.*\n {4}(?=\w+: )", re.DOTALL)


def without_stacks(message: str) -> str:
    text = _SUMMARY_ENDS.split(_SUMMARY_STARTS.split(message)[-1])[0]
    return _TRANSFORMED_FRAMES.sub("", text)


def gist(message: str, limit: int = 300) -> str:
    """An error message on one line, without call stacks, addresses, folders or line numbers."""
    text = without_stacks(message)[: limit * 10]
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text)
    return text.strip()[:limit]


class Observation(msgspec.Struct, frozen=True, omit_defaults=True):
    """`stopped` is every other ending: an exit before the end, a memory cap, a lost agent."""

    ending: Ending
    classes: tuple[str, ...] = ()
    """The raised class, then its bases."""
    message: str = ""
    """str(exception), the signal's name, or why the script stopped."""
    in_script: bool = False
    """The script's own line raised it, and not a line of Paddle's."""
    output: str = ""
    seconds: float = 0.0
    forked: bool = False

    def __str__(self) -> str:
        if self.ending == "exception":
            return f"{self.classes[0]}: {gist(self.message)}".removesuffix(": ")
        return "ran to its end" if self.ending == "finished" else self.message
