"""The two ways that work stops short, and the exit statuses."""

import difflib
from collections.abc import Iterable
from enum import IntEnum

from paddle_repros.model.text import redact


class Exit(IntEnum):
    OK = 0
    SURPRISE = 1
    BAD_INPUT = 2
    NO_EVIDENCE = 3


def worst(statuses: Iterable[Exit]) -> Exit:
    """What is known to be wrong outranks what is not known."""
    return min(filter(None, statuses), default=Exit.OK)


class _RedactedError(Exception):
    def __init__(self, message: str) -> None:
        super().__init__(redact(message))


class InputError(_RedactedError):
    """Bad usage or a bad file. The message names the file and the cause."""


class Unavailable(_RedactedError):
    """An environment cannot be had. The message gives the reason."""


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(typed, list(known))
    return f"; did you mean {' or '.join(close)}?" if close else ""
