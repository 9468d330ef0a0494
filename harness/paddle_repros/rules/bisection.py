"""Finding one boundary in an ordered list of builds, some of which say nothing."""

import functools
from collections.abc import Callable, Iterable
from typing import NamedTuple

from paddle_repros.model.result import Evidence


class Boundary(NamedTuple):
    """Every build between the two is unusable."""

    before: int
    after: int
    introduced: bool


def find_boundary(
    count: int, probe: Callable[[int], Evidence], hints: Iterable[int] = ()
) -> Boundary | None:
    """History is not monotonic: if both ends agree, `hints` are tried for a build that differs."""
    probe = functools.cache(probe)

    def first_usable(indexes: Iterable[int]) -> int | None:
        return next((index for index in indexes if probe(index) != Evidence.UNKNOWN), None)

    low, high = first_usable(range(count)), first_usable(reversed(range(count)))
    if low is None or high is None:
        return None
    later = probe(high)
    if probe(low) == later:
        low = first_usable(index for index in hints if index < high and probe(index) != later)
        if low is None:
            return None
    while True:
        centre = (low + high) / 2
        middle = first_usable(sorted(range(low + 1, high), key=lambda index: abs(index - centre)))
        if middle is None:
            return Boundary(low, high, introduced=later == Evidence.PRESENT)
        low, high = (low, middle) if probe(middle) == later else (middle, high)
