"""Inputs. Each is made once, here, and both builds get its bytes."""

import functools
import hashlib
import math
import re
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

DTYPES = {
    **{f"f{bits}": f"float{bits}" for bits in (16, 32, 64)},
    **{f"i{bits}": f"int{bits}" for bits in (8, 16, 32, 64)},
    **{f"c{bits}": f"complex{bits}" for bits in (64, 128)},
    "u8": "uint8",
    "bool": "bool",
}
_SHOWN = 32
"""A script spells out an array of up to this many elements, and makes a larger one again."""
_SPECIAL = (
    "[0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 1e-20, 1e20, -1e20, 90.0, -90.0, np.inf, -np.inf, np.nan]"
)
_FORMS = {
    "special": "np.resize(np.roll(" + _SPECIAL + ", {seed} * 5), {shape})",
    "ties": "{rng}.randint(-2, 3, {shape})",
    "perm": "{rng}.permutation({size}).reshape({shape})",
    "sorted": "np.sort({rng}.uniform(-2, 2, {shape}).round(3))",
    "prob": "{rng}.dirichlet([2] * {shape}[-1], {shape}[:-1])",
    "spd": "(lambda a: a @ a.swapaxes(-1, -2) + np.eye({shape}[-1]))({uniform})",
    "regular": "{uniform} + 3 * np.eye(*{shape}[-2:])",
    "boxes": "np.sort({rng}.uniform(0, 7, {shape}).round(2))",
}


@dataclass(frozen=True)
class Input:
    dtype: str
    shape: tuple[int, ...]
    data: bytes
    recipe: str = ""
    """NumPy source that makes it."""

    @functools.cached_property
    def key(self) -> str:
        return hashlib.sha256(f"{self.dtype}{self.shape}".encode() + self.data).hexdigest()[:16]

    @property
    def size(self) -> int:
        return math.prod(self.shape)

    @property
    def array(self) -> NDArray[Any]:
        return np.frombuffer(self.data, self.dtype).reshape(self.shape)

    @functools.cached_property
    def is_ordinary(self) -> bool:
        return bool(np.all(np.abs(self.array.astype("complex128")) < 100))

    @property
    def source(self) -> str:
        if self.recipe and self.size > _SHOWN:
            return self.recipe
        if not self.size:
            return f"np.zeros({self.shape}, {self.dtype!r})"
        return f"np.array({literal(self.array)}, {self.dtype!r})"

    def cast(self, dtype: str) -> "Input":
        recipe = self.recipe and f"{self.recipe}.astype({dtype!r})"
        return Input(dtype, self.shape, self.array.astype(dtype).tobytes(), recipe)


def literal(array: NDArray[Any]) -> str:
    """Nested lists, with as few digits as give the same numbers again."""
    if array.ndim:
        return f"[{', '.join(literal(np.asarray(row)) for row in array)}]"
    if array.dtype.kind == "c":
        return f"complex({literal(np.asarray(array.real))}, {literal(np.asarray(array.imag))})"
    return re.sub("inf|nan", r"np.\g<0>", str(array[()]))


def _made(recipe: str, dtype: str) -> Input:
    recipe = f"np.array({recipe}, {dtype!r})"
    with np.errstate(over="ignore"):
        array = eval(recipe, {"np": np, "inf": np.inf, "nan": np.nan})
    return Input(dtype, array.shape, array.tobytes(), recipe)


def within(dtype: str, shape: tuple[int, ...], low: float, high: float, seed: int) -> Input:
    """For integers, `high` is included."""
    rng, kind = f"np.random.RandomState({seed})", np.dtype(dtype).kind
    if kind in "biu":
        return _made(f"{rng}.randint({int(low)}, {int(high) + 1}, {shape})", dtype)
    digits = 3 - math.floor(math.log10(high - low)) if high > low else 9
    if kind == "c":
        return _made(
            f"{rng}.uniform({low}, {high}, {(*shape, 2)}).round({digits}) @ [1, 1j]", dtype
        )
    return _made(f"np.round({rng}.uniform({low}, {high}, {shape}), {digits})", dtype)


@functools.cache
def from_spec(spec: str, seed: int) -> Input:
    """`f32 2x3`, then a range or a form; or `i64 = [1, 2]`. docs/probes.md has the list."""
    short, _, rest = spec.partition(" ")
    dtype = DTYPES[short]
    if rest.startswith("="):
        return _made(rest[1:].strip(), dtype)
    sides, _, form = rest.partition(" ")
    shape = () if sides == "0d" else tuple(map(int, sides.split("x")))
    if form in _FORMS:
        rng = f"np.random.RandomState({seed})"
        parts = {"rng": rng, "shape": shape, "uniform": f"{rng}.uniform(-1, 1, {shape}).round(2)"}
        return _made(_FORMS[form].format(seed=seed, size=math.prod(shape), **parts), dtype)
    usual = {"b": "0:1", "u": "1:9", "i": "-9:9"}.get(np.dtype(dtype).kind, "-2:2")
    low, high = map(float, (form or usual).split(":"))
    return within(dtype, shape, low, high, seed)
