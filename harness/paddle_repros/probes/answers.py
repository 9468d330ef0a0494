"""What a trial gave, and whether two answers agree."""

import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from paddle_repros.model.comparison import Kind
from paddle_repros.model.observation import Ending, Observation
from paddle_repros.probes.inside.values import sample

BFLOAT16 = "uint16"
"""As Paddle hands it to NumPy."""
TOLERANCES = {
    "float64": 1e-7,
    "complex128": 1e-7,
    "float32": 1e-4,
    "complex64": 1e-4,
    "float16": 1e-2,
    "bfloat16": 5e-2,
    BFLOAT16: 5e-2,
}
"""Relative. The absolute one is a tenth of it, times the typical size of a value if over 1."""


class Leaf(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """One tensor, number or text of an answer."""

    path: str
    dtype: str
    shape: tuple[int, ...]
    data: bytes
    text: bool = False

    @property
    def values(self) -> NDArray[Any]:
        flat = np.frombuffer(self.data, self.dtype)
        return (flat.astype("uint32") << 16).view("float32") if self.dtype == BFLOAT16 else flat

    def index(self, position: int) -> int:
        """Where one of `values` is in the whole, flattened tensor."""
        size = math.prod(self.shape)
        return range(size)[sample(size)][position]


class Answer(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    ending: Ending
    leaves: tuple[Leaf, ...] = ()
    classes: tuple[str, ...] = ()
    message: str = ""
    again: tuple["Answer", ...] = ()
    """Where it ran alone: with other bytes in unused memory, then with other seeds."""
    assumed: bool = False
    """It was not run, since others like it hung."""

    @property
    def may_pass(self) -> bool:
        """The failure may be the machine's, such as a full disk."""
        return self.assumed or not {"OSError", "MemoryError"}.isdisjoint(self.classes)

    @property
    def finished(self) -> bool:
        return self.ending == Ending.FINISHED

    @property
    def is_fatal(self) -> bool:
        return self.failure in (Kind.CRASH, Kind.HANG)

    @property
    def observation(self) -> Observation:
        return Observation(self.ending, self.classes, self.message)

    @property
    def failure(self) -> Kind | None:
        return _FAILURES.get(self.ending)


_FAILURES = {
    Ending.EXCEPTION: Kind.ERROR,
    Ending.HANG: Kind.HANG,
    Ending.SIGNAL: Kind.CRASH,
    Ending.STOPPED: Kind.CRASH,
}


class Rule(NamedTuple):
    """How closely two answers must agree."""

    gradient: bool = False
    tolerance: float = 0
    """At least this, whatever the answers' own types."""
    across_routes: bool = False
    """Two routes may differ in dtype, and in which gradients they have."""
    gaps: bool = False
    """NaN in the wanted answer stands for any value."""
    finite_only: bool = False
    """Any finite value will do."""


class Mismatch(NamedTuple):
    kind: Kind
    wanted: Leaf | None = None
    got: Leaf | None = None
    positions: tuple[int, ...] = ()
    """Of some values that differ."""
    tolerances: tuple[float, float] = (0, 0)
    finite_only: bool = False


def mismatch(
    wanted: Answer, got: Answer, rule: Rule, ignored: Sequence[str] = ()
) -> Mismatch | None:
    """The worst way in which two finished answers differ. Values at `ignored` paths may."""
    if wanted.leaves == got.leaves:
        return None
    found = [
        one
        for old, new in _pairs(wanted.leaves, got.leaves, rule)
        if (one := _leaf_mismatch(old, new, rule, bool(old and old.path in ignored)))
    ]
    return min(found, key=lambda one: list(Kind).index(one.kind), default=None)


def _pairs(
    wanted: Sequence[Leaf], got: Sequence[Leaf], rule: Rule
) -> Iterator[tuple[Leaf | None, Leaf | None]]:
    if rule.gradient:
        by_path = {leaf.path: leaf for leaf in got}
        yield from ((leaf, by_path.get(leaf.path)) for leaf in wanted)
    elif len(wanted) == len(got):
        yield from zip(wanted, got, strict=True)
    elif not rule.across_routes:
        shared = min(len(wanted), len(got))
        yield (wanted[shared], None) if len(wanted) > shared else (None, got[shared])


def _leaf_mismatch(
    old: Leaf | None, new: Leaf | None, rule: Rule, unsteady: bool
) -> Mismatch | None:
    if old and not new and rule.gradient:  # no gradient is as good as one of zeros
        lost = not rule.across_routes and bool(np.any(old.values))
        return Mismatch(Kind.GRADIENT, old) if lost else None
    if not (old and new):
        return Mismatch(Kind.SHAPE, old, new)
    if old.text or new.text:
        return None if unsteady or old.data == new.data else Mismatch(Kind.VALUE, old, new)
    same_size = math.prod(old.shape) == math.prod(new.shape) and len(old.values) == len(new.values)
    if same_size and not unsteady and (found := _value_mismatch(old, new, rule)):
        return found
    if old.shape != new.shape and not (rule.across_routes and {old.shape, new.shape} <= {(), (1,)}):
        return Mismatch(Kind.SHAPE, old, new)
    if old.dtype != new.dtype and not rule.across_routes:
        return Mismatch(Kind.DTYPE, old, new)
    return None


def _value_mismatch(old: Leaf, new: Leaf, rule: Rule) -> Mismatch | None:
    wanted, got = old.values, new.values
    relative = max(TOLERANCES.get(old.dtype, 0), TOLERANCES.get(new.dtype, 0))
    absolute, differs = 0.0, wanted != got
    if relative:
        relative = max(relative, rule.tolerance)
        with np.errstate(all="ignore"):
            if rule.across_routes and got.dtype.kind == wanted.dtype.kind:  # a narrow type's range
                narrow = min(got.dtype, wanted.dtype, key=lambda dtype: dtype.itemsize)
                wanted, got = wanted.astype(narrow), got.astype(narrow)
            wanted, got = (a.astype(np.result_type(a, "float64")) for a in (wanted, got))
            sizes = np.abs(wanted[np.isfinite(wanted)])
            typical = np.sort(sizes)[(len(sizes) - 1) // 2] if len(sizes) else 0
            absolute = relative / 10 * max(1.0, float(typical))
            differs = ~np.isclose(got, wanted, relative, absolute, equal_nan=True)
    if rule.finite_only:
        differs = ~np.isfinite(got)
    if rule.gaps:
        differs &= ~np.isnan(wanted)
    if not differs.any():
        return None
    positions = tuple(map(int, np.flatnonzero(differs)[:4]))
    kind = Kind.GRADIENT if rule.gradient else Kind.VALUE
    return Mismatch(kind, old, new, positions, (relative, absolute), rule.finite_only)


def unsteady(answer: Answer, others: Sequence[Answer], rule: Rule) -> list[str] | None:
    """The paths whose values vary between runs. None if even the ending or a shape does."""
    form = [(leaf.path, leaf.shape) for leaf in answer.leaves]
    for other in others:
        if other.ending != answer.ending or [(o.path, o.shape) for o in other.leaves] != form:
            return None
    return [
        leaf.path
        for i, leaf in enumerate(answer.leaves)
        if any(
            leaf != o.leaves[i] and _leaf_mismatch(leaf, o.leaves[i], rule, False) for o in others
        )
    ]
