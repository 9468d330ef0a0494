"""What one run of a script did, before any judgement."""

import re
from enum import StrEnum

import msgspec

from paddle_repros.model.text import whole_words


class Ending(StrEnum):
    FINISHED = "finished"
    EXCEPTION = "exception"
    SIGNAL = "signal"
    HANG = "hang"
    STOPPED = "stopped"
    """Any other: an exit before the end, a check not reached, a memory cap, a lost agent."""


class Where(StrEnum):
    MAIN = "main"
    THREAD = "thread"
    CHILD = "child"
    EXIT = "exit"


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
_NUMBERS = re.compile(r"(?:[-+]?(?:\d+\.?\d*(?:e[-+]?\d+)?|\bnan\b|\binf\b)[\s,]*)+| (?=[-+\d])")
_COMPARED = 120
"""Well short of a gist, whose cut falls elsewhere when a number is longer."""
_BARE = {Ending.FINISHED: "ran to its end", Ending.HANG: "a hang"}


def without_stacks(message: str) -> str:
    text = _SUMMARY_ENDS.split(_SUMMARY_STARTS.split(message)[-1])[0]
    return _TRANSFORMED_FRAMES.sub("", text)


def gist(message: str, limit: int = 300) -> str:
    """An error message on one line, without call stacks, addresses, folders or line numbers."""
    text = without_stacks(message)[: limit * 10]
    for pattern, replacement in _NOISE:
        text = pattern.sub(replacement, text)
    return whole_words(text.strip(), limit)


class Symptom(msgspec.Struct, frozen=True, array_like=True):
    """An ending, cut down to what is compared and stored."""

    ending: Ending
    name: str = ""
    """The exception's class, or the signal."""
    text: str = ""

    @property
    def finished(self) -> bool:
        return self.ending == Ending.FINISHED

    @property
    def shape(self) -> tuple[Ending, str, str]:
        """Equal for failures that differ only in their numbers."""
        return self.ending, self.name, _NUMBERS.sub("#", self.text)[:_COMPARED]

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.name, self.text))) or _BARE.get(self.ending, "")


class Observation(msgspec.Struct, frozen=True, omit_defaults=True):
    ending: Ending
    classes: tuple[str, ...] = ()
    """The raised class, then its bases."""
    message: str = ""
    """str(exception), the signal's name, or why the script stopped."""
    where: Where = Where.MAIN
    in_script: bool = False
    """The repro's own line raised it, and not a line of Paddle's."""
    output: str = ""
    seconds: float = 0.0
    forked: bool = False
    lines: tuple[int, ...] = ()
    """The script's own frames, outermost first. Of a crash or a hang, only that one is known."""
    within: str = ""
    """The file and line that raised it, if not the script."""

    @property
    def finished(self) -> bool:
        return self.ending == Ending.FINISHED

    @property
    def symptom(self) -> Symptom:
        if self.ending == Ending.EXCEPTION:
            return Symptom(self.ending, self.classes[0], gist(self.message))
        if self.ending == Ending.SIGNAL:
            return Symptom(self.ending, self.message)
        return Symptom(self.ending, text=self.message)

    def __str__(self) -> str:
        return str(self.symptom)
