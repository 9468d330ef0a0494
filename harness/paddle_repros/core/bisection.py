"""Finding one boundary in an ordered list of builds, some of which say nothing."""

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple

Probe = Callable[[int], bool | None]
"""Whether the build at an index has the bug; None if it is unusable or fails in another way."""


class Boundary(NamedTuple):
    """Every build between the two is unusable."""

    before: int
    after: int
    introduced: bool


def find_boundary(count: int, probe: Probe, hints: Iterable[int] = ()) -> Boundary | None:
    """History is not monotonic: if both ends agree, `hints` are tried for a build that differs."""
    probe = functools.cache(probe)

    def first_usable(indexes: Iterable[int]) -> int | None:
        return next((index for index in indexes if probe(index) is not None), None)

    low, high = first_usable(range(count)), first_usable(reversed(range(count)))
    if low is None or high is None:
        return None
    later = probe(high)
    if probe(low) == later:
        low = next((i for i in hints if i < high and probe(i) == (not later)), None)
        if low is None:
            return None
    while True:
        centre = (low + high) / 2
        middle = first_usable(sorted(range(low + 1, high), key=lambda index: abs(index - centre)))
        if middle is None:
            return Boundary(low, high, introduced=bool(later))
        low, high = (low, middle) if probe(middle) == later else (middle, high)
