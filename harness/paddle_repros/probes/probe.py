"""A probe: one call or a short program, with its inputs."""

import ast
import functools
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, StrEnum

from paddle_repros.model.repro import File
from paddle_repros.probes.arrays import Input

TENSOR = "paddle.Tensor"
_LAYER = re.compile(r"paddle\.(nn|vision\.ops)\.(?!Clip|BeamSearch|Parameter)[A-Z]\w*\Z")
_WEIGHTS = """\
for i, p in enumerate(f.parameters()):
    p.set_value(np.random.RandomState(i).uniform(-1 if p.ndim > 1 else 0.1, 1, p.shape).astype(p.numpy().dtype))
"""  # noqa: E501


class Source(StrEnum):
    OWN = "own"
    TABLE = "table"
    EXAMPLE = "example"


class Depth(IntEnum):
    """How costly a route a probe takes. One takes about 0.1 ms at first, and 5 to 15 ms after."""

    DYNAMIC = 0
    SAVED = 1
    COMPILED = 2
    TRACED = 3


@dataclass(frozen=True)
class Probe:
    api: str
    code: str
    """Statements between semicolons, then the result. The inputs are x0, x1 and so on."""
    inputs: tuple[Input, ...] = ()
    source: Source = Source.TABLE
    depth: Depth = Depth.COMPILED
    model: tuple[File, ...] = ()
    """The user's saved model, which stands in for `code`."""

    @functools.cached_property
    def key(self) -> str:
        saved = (hashlib.sha256(file.data or b"").hexdigest() for file in self.model)
        parts = (self.definition, *(one.key for one in self.inputs), *saved)
        return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:16]

    @functools.cached_property
    def floats(self) -> list[int]:
        """The inputs that can have a gradient."""
        return [i for i, one in enumerate(self.inputs) if one.dtype.startswith(("float", "comp"))]

    @property
    def has_layers(self) -> bool:
        return self.definition.startswith("class")

    @functools.cached_property
    def definition(self) -> str:
        return define(self.code, len(self.inputs))

    @functools.cached_property
    def call(self) -> tuple[str, str] | None:
        """For `paddle.name(x0, ...)`: the name, and the other arguments."""
        found = re.fullmatch(r"paddle\.([\w.]+)\(x0(?:, ([^;]*))?\)", self.code)
        if not found or self.api != f"paddle.{found[1]}" or not _is_balanced(found[2] or ""):
            return None
        return found[1], found[2] or ""


def _is_balanced(arguments: str) -> bool:
    depth = 0
    return all((depth := depth + (c == "(") - (c == ")")) >= 0 for c in arguments)


@functools.cache
def define(code: str, inputs: int) -> str:
    """Source that makes `f`. Layers are made once, outside the call, and get fixed weights."""
    layers: list[str] = []
    if inputs and re.search(r"paddle\.(nn|vision\.ops)\.[A-Z]", code):
        tree = _Hoist(layers.append, layers.__len__).visit(ast.parse(code))
        code = "; ".join(map(ast.unparse, tree.body))
    *steps, result = code.split("; ")
    body, names = "; ".join([*steps, f"return {result}"]), [f"x{i}" for i in range(inputs)]
    if not layers:
        return f"def f({', '.join(names)}):\n    {body}\n"
    forward = f"    def forward({', '.join(['self', *names])}):\n        {body}\n"
    return f"class Net(paddle.nn.LayerList):\n{forward}f = Net([{', '.join(layers)}])\n{_WEIGHTS}"


class _Hoist(ast.NodeTransformer):
    def __init__(self, add: Callable[[str], None], count: Callable[[], int]) -> None:
        self._add, self._count = add, count

    def visit_Call(self, call: ast.Call) -> ast.AST:
        if not _LAYER.match(ast.unparse(call.func)) or re.search(r"\bx\d", ast.unparse(call)):
            return self.generic_visit(call)
        self._add(ast.unparse(call))
        return ast.parse(f"self[{self._count() - 1}]", mode="eval").body
