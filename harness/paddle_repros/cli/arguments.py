"""The mistakes on a command line that a parser lets through, and that could change a verdict."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from paddle_repros.model.errors import InputError

_OUTPUTS = ("--json", "--markdown", "--junitxml", "--sarif", "--summary")


def outputs(args: Sequence[str]) -> list[Path]:
    """Read with no parser, since a line that cannot be parsed has outputs too."""
    return [Path(value) for flag, value in _values(args, _OUTPUTS) if value]


def inputs(args: Sequence[str]) -> list[str]:
    values = Counter(arg.partition("=")[2] if arg.startswith("--") else arg for arg in args)
    values -= Counter(value for _, value in _values(args, _OUTPUTS))
    return [value for value in values if value and not value.startswith("-")]


def merged(args: Sequence[str]) -> list[Path]:
    return [Path(value) for _, value in _values(args, ["--merge"]) if value]


def _values(args: Sequence[str], flags: Sequence[str]) -> Iterator[tuple[str, str]]:
    for arg, following in zip(args, [*args[1:], ""], strict=False):
        flag, equals, value = arg.partition("=")
        if flag in flags:
            yield flag, value if equals else "" if following.startswith("--") else following


def check(args: Sequence[str], command: Any) -> None:
    """An empty variable in a CI script leaves an option with nothing, or with the next option."""
    for arg in args:
        if found := re.match(r"\S*https?://\S*(?=\s+\S)", arg):
            raise InputError(f"{found[0]}: write each space in a URL as %20")
    commands = [command, *getattr(command, "commands", {}).values()]
    options = {
        flag: option
        for one in commands
        for option in one.params
        for flag in option.opts
        if flag.startswith("-") and not getattr(option, "is_flag", True)
    }
    seen = set()
    for flag, value in _values(args, list(options)):
        option = options[flag]
        if not value.strip():
            raise InputError(f"{flag}: has no value; is a variable empty?")
        if option.name in seen and not option.multiple:
            raise InputError(f"{flag}: given twice, but takes one value")
        seen.add(option.name)
