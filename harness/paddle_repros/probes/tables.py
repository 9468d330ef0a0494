"""Reading the tables of sample inputs. docs/probes.md describes their lines."""

import ast
import functools
import re
from collections.abc import Iterator
from pathlib import Path

from paddle_repros.probes import arrays
from paddle_repros.probes.probe import TENSOR, Depth, Probe

FOLDER = Path(__file__).with_name("tables")
_CHOICE = re.compile(r"\{([^{}]*)\}")
_INPUT = re.compile(rf"<((?:{'|'.join(arrays.DTYPES)}) [^<>]*)>")
_MARK = re.compile(r"@(\w[\w.]*)")
_SHORT = {"F": "paddle.nn.functional", "nn": "paddle.nn", "P": "paddle", "L": "paddle.linalg"}
_OPERATORS: dict[type, str] = {
    **{ast.Add: "add", ast.Sub: "sub", ast.Mult: "mul", ast.Div: "truediv", ast.Mod: "mod"},
    **{ast.FloorDiv: "floordiv", ast.Pow: "pow", ast.MatMult: "matmul", ast.BitAnd: "and"},
    **{ast.BitXor: "xor", ast.USub: "neg", ast.Invert: "invert", ast.Eq: "eq", ast.NotEq: "ne"},
    **{ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"},
}


@functools.cache
def shipped() -> list[Probe]:
    """Files are read in order, and a list that one names is known in the next."""
    lists: dict[str, str] = {}
    texts = (path.read_text() for path in sorted(FOLDER.glob("*.txt")))
    return [probe for text in texts for probe in read(text, lists)]


def read(text: str, lists: dict[str, str]) -> Iterator[Probe]:
    for line in text.splitlines():
        if named := re.fullmatch(r"\$(\w+) = (.*)", line):
            lists[named[1]] = _with_lists(named[2], lists)
        elif line and not line.startswith("#"):
            yield from _row(_with_lists(line, lists))


def _with_lists(line: str, lists: dict[str, str]) -> str:
    return re.sub(r"\$(\w+)", lambda found: lists[found[1]], line)


def _row(line: str) -> Iterator[Probe]:
    """The first probe of each API in a row is saved too. After `!`, all take every route."""
    seen: set[str] = set()
    for text in dict.fromkeys(expand(line.removeprefix("! "))):
        label, _, text = text.rpartition(" :: ")
        marked = _MARK.search(text)
        code, inputs = _code(_MARK.sub(r"\1", text))
        named = label or (marked[1] if marked else "")
        api = _spelled_out(named if "." in named else f"{TENSOR}.{named}") if named else _api(code)
        usual = Depth.DYNAMIC if api in seen else Depth.SAVED
        yield Probe(api, code, inputs, depth=Depth.TRACED if line.startswith("! ") else usual)
        seen.add(api)


def expand(line: str) -> Iterator[str]:
    """Every way to choose from each `{a|b}`."""
    found = _CHOICE.search(line)
    if not found:
        yield line
        return
    for choice in found[1].split("|"):
        yield from expand(line[: found.start()] + choice + line[found.end() :])


def _code(text: str) -> tuple[str, tuple[arrays.Input, ...]]:
    inputs: list[arrays.Input] = []

    def name(found: re.Match[str]) -> str:
        inputs.append(arrays.from_spec(found[1].strip(), len(inputs)))
        return f"x{len(inputs) - 1}"

    code = re.sub(r", (?=[,)])", "", _INPUT.sub(name, text))  # what an empty choice leaves
    return _spelled_out(code), tuple(inputs)


def _spelled_out(text: str) -> str:
    return re.sub(r"(?<![\w.])(F|nn|P|L)(?=\.)", lambda found: _SHORT[found[1]], text)


@functools.cache
def _api(code: str) -> str:
    """The first public name in it, or else the method or operator that gives its result."""
    if found := re.match(r"(?:\w+ = )?(paddle(?:\.\w+)+)\(", code):
        return found[1]
    last = ast.parse(code).body[-1]
    node = last.value if isinstance(last, ast.Expr) else last
    while isinstance(node, ast.Call):
        node = node.func
    if isinstance(node, ast.Attribute):
        return f"{TENSOR}.{node.attr}"
    if isinstance(node, ast.Subscript):
        return f"{TENSOR}.__getitem__"
    if isinstance(node, ast.BinOp | ast.UnaryOp | ast.Compare):
        operator = node.ops[0] if isinstance(node, ast.Compare) else node.op
        return f"{TENSOR}.__{_OPERATORS[type(operator)]}__"
    raise ValueError(f"{code}: name its API, as in `P.name :: ...`")
