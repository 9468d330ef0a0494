"""Keeping text from scripts, logs and users as text."""

import re

_CONTROLS = re.compile(
    "[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


def printable(text: str) -> str:
    """Spell out the characters that steer a terminal, reorder a line or break XML."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def as_typed(text: str) -> str:
    """Undo what terminals and web pages add to a pasted log: colours and no-break spaces."""
    return re.sub(r"\x1b\[[0-9;]{0,20}m", "", text).replace("\xa0", " ")


def markdown(text: str) -> str:
    """One line that renders as itself: no markup, link, mention or table break."""
    line = printable(" ".join(text.split()))
    escaped = re.sub(r"[\\`*_\[\]<>|&~#!$]", r"\\\g<0>", line)
    return re.sub(r"(?<=@)|(?<=:)(?=//)|(?<=www)(?=\.)", "<!-- -->", escaped)


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{printable(code).rstrip()}\n{fence}"
