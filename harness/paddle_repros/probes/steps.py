"""The source text that routes are made of.

It finds the probe as `f` and its inputs as `arrays`, and leaves its answer in `out`. It runs on
every Paddle since 2.0, and a finding's script is this same text.
"""

import textwrap

DRAWS = 128
PLAIN = "xs = [paddle.to_tensor(a) for a in arrays]\n"
CALL = "out = f(*xs)\n"
TRANSPOSED = (
    "xs = [paddle.to_tensor(a.T.copy()).transpose(list(range(a.ndim))[::-1]) if a.ndim > 1"
    " else paddle.to_tensor(a) for a in arrays]\n"
)
SLICED = "xs = [paddle.to_tensor(np.stack([np.ones_like(a), a], -1))[..., 1] for a in arrays]\n"
_ALL_FLOATS = "a.dtype.kind in 'fc'"
_OUTPUTS = "ys = ys if isinstance(ys, (list, tuple)) else [ys]\n"
_WEIGHTS = "((np.arange(y.size) * 3 % 7 - 2.5) / 4).reshape(y.shape)"
_WEIGHTED = f"weights = [paddle.to_tensor({_WEIGHTS}.astype(y.numpy().dtype)) for y in ys]\n"
_DIFFERENTIABLE = "isinstance(y, paddle.Tensor) and y.numpy().dtype.kind in 'fc'"
SAVE = """\
folder, _ = tempfile.mkdtemp(), getattr(f, 'eval', str)()
paddle.jit.save(f, folder + '/model', input_spec=[paddle.static.InputSpec(a.shape, a.dtype) for a in arrays])
"""  # noqa: E501
PREDICT = """\
files = [''.join(glob.glob(folder + '/*.' + kind)) for kind in ('json', 'pdmodel', 'pdiparams')]
config = paddle.inference.Config(files[0] or files[1], files[2])
{}
predictor = paddle.inference.create_predictor(config)
for name, a in zip(predictor.get_input_names(), arrays):
    predictor.get_input_handle(name).copy_from_cpu(a)
predictor.run()
out = [predictor.get_output_handle(name).copy_to_cpu() for name in predictor.get_output_names()]
"""
DIFFERENCES = f"""\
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
            smooth = abs(sides[0] - sides[1]) <= 1e-3 * max(1, abs(sides[0])) < 1
            slopes[at] = np.mean(sides) if smooth and abs(was) + abs(middle) < 1e5 else np.nan
finally:
    paddle.set_default_dtype('float32')
"""
"""NaN stands where the function has a kink, and any gradient may be right."""


def _outputs(wanted: str = _ALL_FLOATS, call: str = "f(*xs)") -> str:
    return (
        f"for i, (x, a) in enumerate(zip(xs, arrays)):\n    x.stop_gradient = not ({wanted})\n"
        f"ys = {call}\n{_OUTPUTS}"
        f"ys = [y for y in ys if {_DIFFERENTIABLE} and not y.stop_gradient]\n"
    )


def backward(wanted: str = _ALL_FLOATS, call: str = "f(*xs)", of: str = "xs") -> str:
    back = f"ys and paddle.autograd.backward(ys, weights)\nout = [x.grad for x in {of}]\n"
    return _outputs(wanted, call) + _WEIGHTED + back


def cast(dtype: str, back: str = "") -> str:
    return (
        f"xs = [paddle.to_tensor(a).astype({dtype!r}){back} if a.dtype == 'float32'"
        " else paddle.to_tensor(a) for a in arrays]\n"
    )


def on_gpu(text: str) -> str:
    there, inner = (
        "getattr(f, 'to', str)(paddle.set_device('gpu'))\n",
        textwrap.indent(text, "    "),
    )
    return f"{there}try:\n{inner}finally:\n    paddle.set_device('cpu')\n"


OF_PARAMETERS = backward("False", of="f.parameters()")
GRAD = _outputs() + _WEIGHTED + "out = ys and paddle.grad(ys, xs[:1], weights, allow_unused=True)\n"
FIRST_OUTPUT = _outputs() + "ys[1:] and ys[0].sum().backward()\nout = [x.grad for x in xs]\n"
LAST_OUTPUT = _outputs() + "out = ys[1:] and paddle.grad(ys[-1].sum(), xs[:1], allow_unused=True)\n"
COMPLEX = (
    "xs = [paddle.to_tensor(a + 0.5j * a[::-1] if a.dtype == 'float32' and a.ndim else a)"
    " for a in arrays]\n"
)
EVAL = "getattr(f, 'eval', str)()\n"
TO_STATIC = (
    "paddle.jit.to_static(f, **{'full_graph': True} if hasattr(paddle.jit, 'sot') else {})(*xs)"
)
"""Since 2.6 the default traces bytecode, and leaves a small graph to run eagerly."""
TRACED = "out = paddle.jit.to_static(f)(*xs)\n"
COPIES = "f(xs[0].clone(), *xs[1:])"
FROZEN = "for p in getattr(f, 'parameters', list)():\n    p.stop_gradient = True\n"
MANY_DRAWS = f"out = [f(*[paddle.to_tensor(a) for a in arrays]) for _ in range({DRAWS})]\n"
LOAD = "out = paddle.jit.load(folder + '/model')(*xs)\n"
WITH_ONEDNN = "config.enable_mkldnn()"
WITHOUT_ONEDNN = "getattr(config, 'disable_mkldnn', str)()"
