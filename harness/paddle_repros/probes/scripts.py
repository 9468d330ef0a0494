"""A stand-alone script that fails where a difference is, and the words for each side of it."""

import textwrap

import numpy as np

from paddle_repros.model.comparison import Kind
from paddle_repros.probes.answers import BFLOAT16, Answer, Leaf, Mismatch
from paddle_repros.probes.arrays import literal
from paddle_repros.probes.distributions import Shift
from paddle_repros.probes.side import FILLS
from paddle_repros.probes.signs import Sign
from paddle_repros.probes.steps import DRAWS

MOST_LINES = 24
_FILL = (
    f"ctypes.CDLL(None).mallopt(-6, {FILLS[0]})  # so that memory that was never written shows\n"
)


def script(sign: Sign) -> str:
    trial, got = sign.trial, sign.got
    stray = got and (
        got.failure == Kind.CRASH or any(o.leaves != got.leaves for o in got.again[:1])
    )
    seeded = "paddle.seed(0)\n" * (sign.kind == Kind.DISTRIBUTION)
    run = "".join(trial.steps) + _check(sign)
    if sign.repeated:
        run = "for _ in range(4):\n" + textwrap.indent(run, "    ")
    body = _FILL * bool(stray) + seeded + run
    modules = ", ".join(name for name in ("ctypes", "glob", "tempfile") if f"{name}." in body)
    head = f"import {modules}\n" * bool(modules) + "import numpy as np\nimport paddle\n"
    inputs = [one.source for one in trial.probe.inputs]
    listed = "".join(f"    {source},\n" for source in inputs)
    roomy = f"{head}\narrays = [\n{listed}]\n{body}"
    if len(inputs) > 1 and roomy.count("\n") <= MOST_LINES:
        return roomy
    return f"{head}arrays = [{', '.join(inputs)}]\n{body}"


def _as_array(leaf: Leaf, path: str, name: str = "out") -> str:
    widened = ".astype('float32')" * (leaf.dtype == BFLOAT16)
    return f"np.asarray({name}{path}{widened})"


def _shown(leaf: Leaf, positions: tuple[int, ...]) -> str:
    return literal(leaf.values[list(positions)])


def _check(sign: Sign) -> str:
    found, api = sign.detail, sign.trial.api
    if isinstance(found, Shift):
        was, now = found.shares
        return (
            f"got = np.mean([np.real(np.asarray(y{found.path}, 'complex')).{found.statistic}()"
            f" <= {found.threshold!r} for y in out])\n"
            f"assert abs(got - {was}) < {abs(was - now) / 2}, "
            f"'{api} draws from another distribution: %s' % got\n"
        )
    if found is None:
        return ""
    wanted, got = found.wanted, found.got
    if sign.kind == Kind.GRADIENT and wanted and not got:
        return f"assert out{wanted.path} is not None, '{api} gives no gradient'\n"
    if not (wanted and got):
        count = len(sign.wanted.leaves) if sign.wanted else 0
        return (
            "size = lambda y: sum(map(size, y)) if isinstance(y, (list, tuple))"
            " else y is not None\n"
            f"assert size(out) == {count}, '{api} gives another number of outputs'\n"
        )
    if wanted.text or got.text:
        return f"assert out{got.path} == {_text(wanted)!r}, '{api} gives another text'\n"
    if sign.kind == Kind.SHAPE:
        value, right = f"tuple(getattr(out{got.path}, 'shape', ()))", f"got == {wanted.shape}"
    elif sign.kind == Kind.DTYPE:
        value, right = f"np.asarray(out{got.path}).dtype", f"got == {wanted.dtype!r}"
    else:
        relative, absolute = found.tolerances
        value = f"{_as_array(got, got.path)}.ravel()[{[got.index(p) for p in found.positions]}]"
        right = f"got.tolist() == {_shown(wanted, found.positions)}"
        if found.finite_only:
            value, right = _as_array(got, got.path), "np.isfinite(got).all()"
        elif relative:
            tolerances = f"rtol={relative:g}, atol={absolute:.2g}, equal_nan=True"
            right = f"np.allclose(got, {_shown(wanted, found.positions)}, {tolerances})"
    return f"got = {value}\nassert {right}, '{api} gives a wrong {sign.kind}: %s' % (got,)\n"


def _text(leaf: Leaf) -> str:
    return leaf.data.decode(errors="replace")


def sides(sign: Sign) -> tuple[str, str]:
    """What was wanted and what came, in a few words each."""
    found = sign.detail
    if isinstance(found, Shift):
        was, now = (
            f"a median {found.statistic} of {m:.3g} in {DRAWS} draws" for m in found.medians
        )
        return was, now
    if found is None:
        return _ending(sign.wanted), _ending(sign.got)
    return _leaf(found.wanted, found), _leaf(found.got, found)


def _ending(answer: Answer | None) -> str:
    if answer is None:
        return "an answer"
    return "an answer" if answer.finished else str(answer.observation)


def _leaf(leaf: Leaf | None, found: Mismatch) -> str:
    if leaf is None:
        return "None"
    if leaf.text:
        return repr(_text(leaf)[:80])
    if found.kind == Kind.DTYPE:
        return "bfloat16" if leaf.dtype == BFLOAT16 else leaf.dtype
    if found.kind == Kind.SHAPE:
        return f"shape {list(leaf.shape)}"
    shown = leaf.values[list(found.positions)] if found.positions else leaf.values[:4]
    return literal(np.asarray(shown)).replace("np.", "")
