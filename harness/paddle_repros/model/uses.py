"""What a script was seen to use of Paddle, and what a diff of Paddle's source edits."""

from typing import NamedTuple

import msgspec

ROUTES = "*"
"""In the probes' uses: what the routes themselves use, whichever API they run."""


class Uses(msgspec.Struct, frozen=True, omit_defaults=True):
    functions: dict[str, list[str]] = msgspec.field(default_factory=dict)
    """By file under `paddle/`: the top-level functions and classes whose code ran."""
    methods: list[str] = msgspec.field(default_factory=list)
    """Those of Paddle's objects that the script itself called."""
    operators: list[str] = msgspec.field(default_factory=list)
    kernels: list[str] = msgspec.field(default_factory=list)
    """The families of C++ files that declare those operators, such as `activation`."""
    places: list[str] = msgspec.field(default_factory=list)
    """The files and C++ functions that its failure names, on the newest release with the bug."""


class Signature(msgspec.Struct, frozen=True, array_like=True):
    """One function or class."""

    names: list[str]
    parameters: list[str]
    defaults: dict[str, bool | int | float | str | None]
    """Those that are plain values."""


class Edit(NamedTuple):
    path: str
    names: frozenset[str] | None
    """The top-level definitions that changed. None if something outside them did."""
