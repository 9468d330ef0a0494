"""Routes: the generic ways to run any probe.

A route is source text. It finds the probe as `f` and its inputs as `arrays`, and leaves its answer
in `out`. A finding's script is that same text, so the two cannot drift apart.
"""

import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from paddle_repros.probes.probe import TENSOR, Depth, Probe

DRAWS = 128
_MOST_ALONE = 4
_MOST_NUDGED = 300
"""Finite differences take two calls for each element."""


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


def _always(probe: Probe) -> bool:
    return True


@dataclass(frozen=True)
class Route:
    name: str
    family: Family
    text: str
    applies: Callable[[Probe], object] = _always
    needs: str | None = "eager"
    """It is taken only where that route finished."""
    continues: bool = False
    """Its text goes on from that of the route it needs."""
    oracle: str | None = "eager"
    """The route that must give the same answer on one build."""
    strict: bool = True
    """An error is a fault where the oracle has none, and not just something unsupported."""
    gradient: bool = False
    respell: Callable[[str, str], tuple[str, str]] | None = None
    """From a call's name and other arguments, another API and the code that calls it."""
    depth: Depth = Depth.DYNAMIC
    hidden: bool = False
    """It is run only to check another."""
    once: bool = False
    """It is not repeated to see whether it is steady."""
    precision: str = ""
    """The type that it computes in, if not that of the inputs."""


_PLAIN = "xs = [paddle.to_tensor(a) for a in arrays]\n"
_CALL = "out = f(*xs)\n"
_TRANSPOSED = (
    "xs = [paddle.to_tensor(a.T.copy()).transpose(list(range(a.ndim))[::-1]) if a.ndim > 1"
    " else paddle.to_tensor(a) for a in arrays]\n"
)
_SLICED = "xs = [paddle.to_tensor(np.stack([np.ones_like(a), a], -1))[..., 1] for a in arrays]\n"
_ALL_FLOATS = "a.dtype.kind in 'fc'"
_OUTPUTS = "ys = ys if isinstance(ys, (list, tuple)) else [ys]\n"
_WEIGHTS = "((np.arange(y.size) * 3 % 7 - 2.5) / 4).reshape(y.shape)"
_DIFFERENTIABLE = "isinstance(y, paddle.Tensor) and y.numpy().dtype.kind in 'fc'"
_SAVE = """\
folder, _ = tempfile.mkdtemp(), getattr(f, 'eval', str)()
paddle.jit.save(f, folder + '/model', input_spec=[paddle.static.InputSpec(a.shape, a.dtype) for a in arrays])
"""  # noqa: E501
_PREDICT = """\
files = [''.join(glob.glob(folder + '/*.' + kind)) for kind in ('json', 'pdmodel', 'pdiparams')]
config = paddle.inference.Config(files[0] or files[1], files[2])
{}
predictor = paddle.inference.create_predictor(config)
for name, a in zip(predictor.get_input_names(), arrays):
    predictor.get_input_handle(name).copy_from_cpu(a)
predictor.run()
out = [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]
"""
_DIFFERENCES = f"""\
def total(values):
    ys = f(*[paddle.to_tensor(v) for v in values])
    {_OUTPUTS}\
    ys = [y for y in ys if {_DIFFERENTIABLE}]
    assert all(y.numpy().dtype in ('float64', 'complex128') for y in ys)
    return sum((y.numpy().real * {_WEIGHTS}).sum() for y in ys)
wide = [a.astype('float64') if a.dtype.kind == 'f' else a for a in arrays]
paddle.set_default_dtype('float64')
try:
    getattr(f, 'to', dict)(dtype='float64')
    middle, out = total(wide), [np.zeros(a.shape) if a.dtype.kind == 'f' else None for a in wide]
    for a, slopes in zip(wide, out):
        for at in np.ndindex(a.shape) if slopes is not None else ():
            was, sides = a[at], []
            for step in (1e-5, -1e-5):
                a[at] = was + step
                sides.append((total(wide) - middle) / step)
            a[at] = was
            smooth = abs(sides[0] - sides[1]) <= 1e-3 * max(1, abs(sides[0])) < 1 and abs(middle) < 1e5
            slopes[at] = np.mean(sides) if smooth and abs(was) < 1e5 else np.nan
finally:
    paddle.set_default_dtype('float32')
"""
"""NaN stands where the function has a kink, and any gradient may be right."""


def _outputs(wanted: str, call: str, used: str) -> str:
    return (
        f"for i, (x, a) in enumerate(zip(xs, arrays)):\n    x.stop_gradient = not ({wanted})\n"
        f"ys = {call}\n{_OUTPUTS}"
        f"ys = [y for y in ys if {_DIFFERENTIABLE} and not y.stop_gradient]{used}\n"
        f"weights = [paddle.to_tensor({_WEIGHTS}.astype(y.numpy().dtype)) for y in ys]\n"
    )


def _backward(
    wanted: str = _ALL_FLOATS, call: str = "f(*xs)", used: str = "", of: str = "xs"
) -> str:
    back = f"ys and paddle.autograd.backward(ys, weights)\nout = [x.grad for x in {of}]\n"
    return _outputs(wanted, call, used) + back


def _cast(dtype: str, back: str = "") -> str:
    return (
        f"xs = [paddle.to_tensor(a).astype({dtype!r}){back} if a.dtype == 'float32'"
        " else paddle.to_tensor(a) for a in arrays]\n"
    )


def _on_gpu(text: str) -> str:
    inner = textwrap.indent("getattr(f, 'to', str)('gpu')\n" + text, "    ")
    return f"paddle.set_device('gpu')\ntry:\n{inner}finally:\n    paddle.set_device('cpu')\n"


def _short(name: str) -> str:
    return name.rpartition(".")[2]


def _method(name: str, rest: str) -> tuple[str, str]:
    return f"{TENSOR}.{_short(name)}", f"x0.{_short(name)}({rest})"


def _in_place(name: str, rest: str) -> tuple[str, str]:
    return f"paddle.{name}_", f"paddle.{name}_({', '.join(filter(None, ('x0', rest)))}); x0"


def _in_place_method(name: str, rest: str) -> tuple[str, str]:
    return _method(f"{name}_", rest)


def _is_call(probe: Probe) -> object:
    return probe.call


def _is_method(probe: Probe) -> object:
    """`F.sigmoid` is `x.sigmoid` too, but `F.unfold` is not `x.unfold`."""
    return probe.call and not probe.api.startswith(("paddle.nn.", "paddle.fft.", "paddle.sparse."))


def _has_floats(probe: Probe) -> object:
    return probe.floats


def _has_matrix(probe: Probe) -> bool:
    return any(len(one.shape) > 1 for one in probe.inputs)


def _has_float32(probe: Probe) -> bool:
    return not probe.has_layers and any(one.dtype == "float32" for one in probe.inputs)


def _can_be_nudged(probe: Probe) -> bool:
    floats = [probe.inputs[i] for i in probe.floats]
    real = all(one.dtype in ("float32", "float64") for one in floats)
    small = real and 0 < sum(one.size for one in floats) <= _MOST_NUDGED
    # At a tie, or on a symmetric matrix, more than one gradient is right.
    return small and all(len(set(one.array.flat)) >= 0.9 * one.size for one in floats)


def _gradient(
    name: str,
    text: str,
    applies: Callable[[Probe], object] = _has_floats,
    family: Family = Family.GRADIENT,
    **more: object,
) -> Route:
    options = {"needs": "gradients", "oracle": "gradients", "gradient": True} | more
    return Route(name, family, text, applies, **options)  # type: ignore[arg-type]


def _alone(index: int) -> Route:
    frozen = "for p in getattr(f, 'parameters', list)():\n    p.stop_gradient = True\n"
    return _gradient(
        f"gradient of input {index} alone",
        _PLAIN + frozen + _backward(f"i == {index}"),
        lambda probe: index in probe.floats and (len(probe.floats) > 1 or probe.has_layers),
        needs="eager",
    )


def _narrow(dtype: str) -> tuple[Route, Route]:
    oracle, back = f"float32, rounded to {dtype}", ".astype('float32')"
    text, rounded = _cast(dtype) + _CALL, _cast(dtype, back) + _CALL
    return (
        Route(
            dtype, Family.DTYPE, text, _has_float32, oracle=oracle, strict=False, precision=dtype
        ),
        Route(oracle, Family.DTYPE, rounded, _has_float32, oracle=None, hidden=True),
    )


def _saved(name: str, family: Family, text: str, **more: object) -> Route:
    options = {"needs": "save", "continues": True, "oracle": "eval", "depth": Depth.SAVED} | more
    applies = _has_inputs if family == Family.STATIC else _has_real_inputs
    return Route(name, family, text, applies, **options)  # type: ignore[arg-type]


def _has_real_inputs(probe: Probe) -> object:
    return probe.inputs and not any(one.dtype.startswith("complex") for one in probe.inputs)


def _can_be_sliced(probe: Probe) -> object:
    """Paddle slices at most six axes."""
    return probe.inputs and all(len(one.shape) < 6 for one in probe.inputs)


def _has_inputs(probe: Probe) -> object:
    return probe.inputs


_OF_PARAMETERS = _backward("False", of="f.parameters()")
_IF_SEVERAL = "[{}] * (len(ys) > 1)"
_GRAD = (
    _outputs(_ALL_FLOATS, "f(*xs)", "")
    + "out = ys and paddle.grad(ys, xs[:1], weights, allow_unused=True)\n"
)
_COMPLEX = (
    "xs = [paddle.to_tensor(a + 0.5j * a[::-1] if a.dtype == 'float32' and a.ndim else a)"
    " for a in arrays]\n"
)
_EVAL = "getattr(f, 'eval', str)()\n"
_TO_STATIC = (
    "paddle.jit.to_static(f, **{'full_graph': True} if hasattr(paddle.jit, 'sot') else {})(*xs)"
)
"""Since 2.6 the default traces bytecode, and leaves a small graph to run eagerly."""
_TRACED = "out = paddle.jit.to_static(f)(*xs)\n"
_COPIES = "f(xs[0].clone(), *xs[1:])"
_ALL = (
    Route("eager", Family.EAGER, _PLAIN + _CALL, needs=None, oracle=None),
    Route("eval", Family.EAGER, _EVAL + _PLAIN + _CALL, lambda p: p.has_layers, oracle=None),
    Route(
        "inputs afterwards", Family.EAGER, _PLAIN + "f(*xs)\nout = xs\n", _has_inputs, oracle=None
    ),
    Route("method", Family.METHOD, _PLAIN + _CALL, _is_method, strict=False, respell=_method),
    Route("in-place", Family.IN_PLACE, _PLAIN + _CALL, _is_call, strict=False, respell=_in_place),
    Route(
        *("in-place method", Family.IN_PLACE, _SLICED + _CALL, _is_method),
        strict=False,
        respell=_in_place_method,
    ),
    Route("transposed inputs", Family.STRIDED, _TRANSPOSED + _CALL, _has_matrix),
    Route("sliced inputs", Family.STRIDED, _SLICED + _CALL, _can_be_sliced),
    Route(
        "float64",
        Family.DTYPE,
        _cast("float64") + _CALL,
        _has_float32,
        strict=False,
        precision="float64",
    ),
    *_narrow("float16"),
    *_narrow("bfloat16"),
    Route("complex64", Family.DTYPE, _COMPLEX + _CALL, _has_float32, oracle=None),
    _gradient(
        "gradients", _PLAIN + _backward(), needs="eager", oracle="finite differences", strict=False
    ),
    _gradient(
        "finite differences", _DIFFERENCES, _can_be_nudged, oracle=None, hidden=True, once=True
    ),
    *map(_alone, range(_MOST_ALONE)),
    _gradient(
        "gradients of parameters",
        _PLAIN + _OF_PARAMETERS,
        lambda p: p.has_layers,
        needs="eager",
        oracle=None,
    ),
    _gradient(
        "gradients of the first output",
        _PLAIN + _backward(used=_IF_SEVERAL.format(":1")),
        oracle=None,
    ),
    _gradient(
        "gradients of the last output",
        _PLAIN + _backward(used=_IF_SEVERAL.format("-1:")),
        oracle=None,
    ),
    _gradient("paddle.grad", _PLAIN + _GRAD, lambda probe: 0 in probe.floats),
    _gradient(
        "gradients in float64",
        _cast("float64") + _backward(),
        _has_float32,
        Family.DTYPE,
        strict=False,
        precision="float64",
    ),
    _gradient(
        "gradients of sliced inputs",
        _SLICED + _backward(),
        lambda p: p.floats and _can_be_sliced(p),
        Family.STRIDED,
    ),
    _gradient(
        "gradients in place",
        _PLAIN + _backward(call=_COPIES),
        lambda probe: probe.call and probe.floats,
        Family.IN_PLACE,
        strict=False,
        respell=_in_place,
    ),
    Route("gpu", Family.GPU, _on_gpu(_PLAIN + _CALL), strict=False),
    _gradient(
        "gradients on the gpu", _on_gpu(_PLAIN + _backward()), family=Family.GPU, strict=False
    ),
    Route(
        "to_static",
        Family.STATIC,
        f"{_PLAIN}out = {_TO_STATIC}\n",
        strict=False,
        depth=Depth.COMPILED,
    ),
    Route("to_static by tracing", Family.STATIC, _PLAIN + _TRACED, depth=Depth.TRACED),
    _gradient(
        "gradients of to_static",
        _PLAIN + _backward(call=_TO_STATIC),
        family=Family.STATIC,
        needs="to_static",
        depth=Depth.COMPILED,
    ),
    Route("save", Family.STATIC, _SAVE, _has_inputs, oracle=None, depth=Depth.SAVED),
    _saved("load", Family.STATIC, _PLAIN + "out = paddle.jit.load(folder + '/model')(*xs)\n"),
    _saved(
        "predictor", Family.PREDICTOR, _PREDICT.format("getattr(config, 'disable_mkldnn', str)()")
    ),
    _saved("predictor with oneDNN", Family.ONEDNN, _PREDICT.format("config.enable_mkldnn()")),
    Route(
        "draws",
        Family.EAGER,
        f"out = [f(*[paddle.to_tensor(a) for a in arrays]) for _ in range({DRAWS})]\n",
        oracle=None,
        hidden=True,
        once=True,
    ),
)
ROUTES = {route.name: route for route in _ALL}
