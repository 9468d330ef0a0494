"""Whether two builds' random outputs come from one distribution.

Each draw is summed up by a few statistics. Those are independent from draw to draw, whatever the
elements of one draw have in common, so a Kolmogorov-Smirnov test holds for each.
"""

import math
from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from paddle_repros.probes.answers import TOLERANCES, Answer
from paddle_repros.probes.steps import DRAWS

STATISTICS = ("min", "max", "mean", "std")
_CHANCE = 1e-9
"""Of a false alarm, in one test."""
_LIMIT = math.sqrt(-math.log(_CHANCE / 2) / DRAWS)


class Shift(NamedTuple):
    path: str
    """Within one draw."""
    statistic: str
    threshold: float
    shares: tuple[float, float]
    """Of the wanted draws and of the others, those whose statistic is at most the threshold."""
    medians: tuple[float, float]
    outline: tuple[float, ...] = ()
    """The other draws' median of every statistic."""


def _by_path(answer: Answer) -> dict[str, tuple[float, list[NDArray[Any]]]]:
    found: defaultdict[str, list[NDArray[Any]]] = defaultdict(list)
    tolerances = {}
    for leaf in answer.leaves:
        path = leaf.path.partition("]")[2]
        if len(leaf.values) and not leaf.text:
            found[path].append(np.nan_to_num(leaf.values.real.astype("float64")))
            tolerances[path] = TOLERANCES.get(leaf.dtype, 0)
    return {path: (tolerances[path], draws) for path, draws in found.items() if len(draws) == DRAWS}


def shift(wanted: Answer, got: Answer) -> Shift | None:
    others = _by_path(got)
    with np.errstate(all="ignore"):
        found = [
            _test(path, name, tolerance, draws, others[path][1])
            for path, (tolerance, draws) in _by_path(wanted).items()
            if path in others
            for name in STATISTICS
        ]
    worst = max(found, key=lambda one: abs(one.shares[0] - one.shares[1]), default=None)
    if worst is None or abs(worst.shares[0] - worst.shares[1]) <= _LIMIT:
        return None
    return worst._replace(outline=tuple(one.medians[1] for one in found))


def _test(path: str, name: str, tolerance: float, *sides: list[NDArray[Any]]) -> Shift:
    old, new = (np.sort([getattr(draw, name)() for draw in draws]) for draws in sides)
    both = np.sort(np.concatenate([old, new]))
    apart = ~np.isclose(both[:-1], both[1:], tolerance + 1e-12, tolerance / 10)
    cuts = np.append((both[:-1] + both[1:])[apart] / 2, np.inf)  # never between rounding errors
    shares = [np.searchsorted(side, cuts, "right") / DRAWS for side in (old, new)]
    at = int(np.argmax(abs(shares[0] - shares[1])))
    medians = float(np.median(old)), float(np.median(new))
    return Shift(path, name, float(cuts[at]), (float(shares[0][at]), float(shares[1][at])), medians)
