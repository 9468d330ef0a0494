"""Routes: the generic ways to run any probe. One more entry in `_ALL` covers every probe."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum

from paddle_repros.probes import steps
from paddle_repros.probes.probe import TENSOR, Depth, Probe
from paddle_repros.probes.steps import CALL, PLAIN, SLICED, backward, cast

_MOST_ALONE = 4
_MOST_NUDGED = 300
"""Finite differences take two calls for each element."""
_Applies = Callable[[Probe], object]
_Respell = Callable[[str, str], tuple[str, str]]


class Family(StrEnum):
    """Routes that tend to share a cause."""

    EAGER = "eager"
    METHOD = "method"
    IN_PLACE = "in-place"
    STRIDED = "strided"
    DTYPE = "dtype"
    GRADIENT = "gradient"
    STATIC = "static"
    PREDICTOR = "predictor"
    ONEDNN = "onednn"
    GPU = "gpu"


@dataclass(frozen=True)
class Route:
    name: str
    family: Family
    text: str
    applies: _Applies = bool
    needs: str | None = "eager"
    """It is taken only where that route finished."""
    continues: bool = False
    """Its text goes on from that of the route it needs."""
    oracle: str | None = "eager"
    """The route that must give the same answer on one build."""
    strict: bool = True
    """An error is a fault where the oracle has none, and not just something unsupported."""
    gradient: bool = False
    respell: _Respell | None = None
    """From a call's name and other arguments, another API and the code that calls it."""
    depth: Depth = Depth.DYNAMIC
    hidden: bool = False
    """It is run only to check another."""
    once: bool = False
    """It is not repeated to see whether it is steady."""
    twin: str = ""
    """A route that differs from it only in spelling, so that its difference explains this one's."""
    precision: str = ""
    """The type that it computes in, if not that of the inputs."""


def _has_inputs(probe: Probe) -> object:
    return probe.inputs


def _has_real_inputs(probe: Probe) -> object:
    return probe.inputs and not any(one.dtype.startswith("complex") for one in probe.inputs)


def _has_floats(probe: Probe) -> object:
    return probe.floats


def _has_layers(probe: Probe) -> bool:
    return probe.has_layers


def _has_matrix(probe: Probe) -> bool:
    return any(len(one.shape) > 1 for one in probe.inputs)


def _has_float32(probe: Probe) -> bool:
    return not probe.has_layers and any(one.dtype == "float32" for one in probe.inputs)


def _can_be_sliced(probe: Probe) -> object:
    """Paddle slices at most six axes."""
    return probe.inputs and all(len(one.shape) < 6 for one in probe.inputs)


def _can_be_nudged(probe: Probe) -> bool:
    floats = [probe.inputs[i] for i in probe.floats]
    real = all(one.dtype in ("float32", "float64") for one in floats)
    small = real and 0 < sum(one.size for one in floats) <= _MOST_NUDGED
    # At a tie, or on a symmetric matrix, more than one gradient is right.
    return small and all(len(set(one.array.flat)) >= 0.9 * one.size for one in floats)


def _as_method(name: str, rest: str) -> tuple[str, str]:
    """`F.unfold` is not `x.unfold`, so what has no method gets a name that no build has."""
    home, _, short = name.rpartition(".")
    return f"{TENSOR}.{short}" if home in ("", "linalg") else "", f"x0.{short}({rest})"


def _in_place(name: str, rest: str) -> tuple[str, str]:
    return f"paddle.{name}_", f"paddle.{name}_({', '.join(filter(None, ('x0', rest)))})"


def _in_place_target(name: str, rest: str) -> tuple[str, str]:
    api, code = _in_place(name, rest)
    return api, f"{code}; x0"


def _in_place_method(name: str, rest: str) -> tuple[str, str]:
    return _as_method(f"{name}_", rest)


def _respelled(name: str, family: Family, respell: _Respell, like: Route, twin: str = "") -> Route:
    def applies(probe: Probe) -> object:
        return probe.call and like.applies(probe)

    oracle = "gradients" if like.gradient else "eager"
    route = replace(like, name=name, family=family, applies=applies, respell=respell)
    return replace(route, needs=oracle, oracle=oracle, strict=False, twin=twin or like.name)


def _gradient(name: str, text: str, applies: _Applies = _has_floats) -> Route:
    return Route(
        name, Family.GRADIENT, text, applies, "gradients", oracle="gradients", gradient=True
    )


def _alone(index: int) -> Route:
    def applies(probe: Probe) -> bool:
        return index in probe.floats and (len(probe.floats) > 1 or probe.has_layers)

    text = PLAIN + steps.FROZEN + backward(f"i == {index}")
    return replace(_gradient(f"gradient of input {index} alone", text, applies), needs="eager")


def _partial(name: str, text: str, applies: _Applies = _has_floats) -> Route:
    """It has no oracle, and may work where the whole backward pass does not."""
    return replace(_gradient(name, PLAIN + text, applies), needs="eager", oracle=None)


def _typed(dtype: str) -> Route:
    text = cast(dtype) + CALL
    return Route(dtype, Family.DTYPE, text, _has_float32, strict=False, precision=dtype)


def _narrow(dtype: str) -> tuple[Route, Route]:
    name, rounded = f"float32, rounded to {dtype}", cast(dtype, ".astype('float32')") + CALL
    oracle = Route(name, Family.DTYPE, rounded, _has_float32, oracle=None, hidden=True)
    return replace(_typed(dtype), oracle=name), oracle


def _saved(name: str, family: Family, text: str, applies: _Applies = _has_real_inputs) -> Route:
    return Route(name, family, text, applies, "save", True, "eval", depth=Depth.SAVED)


_EAGER = Route("eager", Family.EAGER, PLAIN + CALL, needs=None, oracle=None)
_SLICED = Route("sliced inputs", Family.STRIDED, SLICED + CALL, _can_be_sliced)
_GRADIENTS = _gradient("gradients", PLAIN + backward())
_ON_A_COPY = _gradient("", PLAIN + backward(call=steps.COPIES))
_ALL = (
    _EAGER,
    Route("eval", Family.EAGER, steps.EVAL + PLAIN + CALL, _has_layers, oracle=None),
    Route(
        "inputs afterwards", Family.EAGER, PLAIN + "f(*xs)\nout = xs\n", _has_inputs, oracle=None
    ),
    Route("transposed inputs", Family.STRIDED, steps.TRANSPOSED + CALL, _has_matrix),
    _SLICED,
    _typed("float64"),
    *_narrow("float16"),
    *_narrow("bfloat16"),
    Route("complex64", Family.DTYPE, steps.COMPLEX + CALL, _has_float32, oracle=None),
    replace(_GRADIENTS, needs="eager", oracle="finite differences", strict=False),
    replace(
        _gradient("finite differences", steps.DIFFERENCES, _can_be_nudged),
        oracle=None,
        hidden=True,
        once=True,
    ),
    *map(_alone, range(_MOST_ALONE)),
    _partial("gradients of parameters", steps.OF_PARAMETERS, _has_layers),
    _partial("gradients of the first output", steps.FIRST_OUTPUT),
    _partial("paddle.grad of the last output", steps.LAST_OUTPUT, lambda probe: 0 in probe.floats),
    _gradient("paddle.grad", PLAIN + steps.GRAD, lambda probe: 0 in probe.floats),
    replace(
        _gradient("gradients in float64", cast("float64") + backward(), _has_float32),
        family=Family.DTYPE,
        strict=False,
        precision="float64",
    ),
    replace(
        _gradient("gradients of sliced inputs", SLICED + backward()),
        family=Family.STRIDED,
        applies=lambda probe: probe.floats and _can_be_sliced(probe),
    ),
    _respelled("method", Family.METHOD, _as_method, _EAGER),
    _respelled("method of a slice", Family.METHOD, _as_method, _SLICED),
    _respelled("gradients of the method", Family.METHOD, _as_method, _GRADIENTS),
    _respelled("in place", Family.IN_PLACE, _in_place_target, _EAGER),
    _respelled("in place, on a slice", Family.IN_PLACE, _in_place, _SLICED),
    _respelled("gradients in place", Family.IN_PLACE, _in_place, _ON_A_COPY),
    _respelled(
        "in-place method", Family.IN_PLACE, _in_place_method, _SLICED, "in place, on a slice"
    ),
    _respelled(
        "gradients of the in-place method",
        Family.IN_PLACE,
        _in_place_method,
        _ON_A_COPY,
        "gradients in place",
    ),
    Route("gpu", Family.GPU, steps.on_gpu(PLAIN + CALL), strict=False),
    replace(
        _gradient("gradients on the gpu", steps.on_gpu(PLAIN + backward())),
        family=Family.GPU,
        strict=False,
    ),
    Route(
        "to_static",
        Family.STATIC,
        f"{PLAIN}out = {steps.TO_STATIC}\n",
        strict=False,
        depth=Depth.COMPILED,
    ),
    replace(
        _gradient("gradients of to_static", PLAIN + backward(call=steps.TO_STATIC)),
        family=Family.STATIC,
        needs="to_static",
        depth=Depth.COMPILED,
    ),
    Route("to_static by tracing", Family.STATIC, PLAIN + steps.TRACED, depth=Depth.TRACED),
    Route("save", Family.STATIC, steps.SAVE, _has_inputs, oracle=None, depth=Depth.SAVED),
    _saved("load", Family.STATIC, PLAIN + steps.LOAD, _has_inputs),
    _saved("predictor", Family.PREDICTOR, steps.PREDICT.format(steps.WITHOUT_ONEDNN)),
    _saved("predictor with oneDNN", Family.ONEDNN, steps.PREDICT.format(steps.WITH_ONEDNN)),
    Route("draws", Family.EAGER, steps.MANY_DRAWS, oracle=None, hidden=True, once=True),
)
ROUTES = {route.name: route for route in _ALL}
