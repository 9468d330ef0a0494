"""What each imported name is, following a project's own modules to Paddle."""

import ast
import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from paddle_repros.auditing.sources import Source

_MOST_HOPS = 8
STAR = "*"


def module_of(path: Path) -> str:
    """Its name within its outermost package."""
    path = Path(os.path.abspath(path))
    parts = [] if path.stem == "__init__" else [path.stem]
    for folder in path.parents:
        if not (folder / "__init__.py").exists():
            break
        parts.insert(0, folder.name)
    return ".".join(parts)


def bound_by(node: ast.Import | ast.ImportFrom, package: str) -> Iterator[tuple[str, str]]:
    """Each name, and the dotted name that it stands for."""
    if isinstance(node, ast.Import):
        for alias in node.names:
            top = alias.name.partition(".")[0]
            yield (alias.asname, alias.name) if alias.asname else (top, top)
        return
    above = package.split(".")[: package.count(".") + 2 - node.level] if node.level else []
    home = ".".join(filter(None, [*above, node.module]))
    for alias in node.names:
        name = alias.asname or alias.name
        yield name, home if name == STAR else f"{home}.{alias.name}".removeprefix(".")


def package_of(source: Source) -> str:
    module = module_of(source.path)
    return module if source.path.stem == "__init__" else module.rpartition(".")[0]


class Exports:
    """The names through which the project's modules hand Paddle's on."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._imported: dict[Path, list[str]] = {}
        self._sharing: set[str] = set()

    def add(self, source: Source) -> None:
        module, package, own = module_of(source.path), package_of(source), dict[str, str]()
        for node in _top_level(source.tree.body):
            if isinstance(node, ast.Import | ast.ImportFrom):
                own.update(bound_by(node, package))
            elif isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name):
                first, dot, rest = dotted(node.value).partition(".")
                if first in own:
                    own[node.targets[0].id] = own[first] + dot + rest
        self._names |= {f"{module}.{name}": target for name, target in own.items()}
        self._imported.setdefault(source.path, []).extend(own.values())
        if any(target.partition(".")[0] == "paddle" for target in own.values()):
            self._sharing.add(module)

    def leads_to_paddle(self, source: Source) -> bool:
        """Most of a project's other files need no closer reading."""
        imported = self._imported[source.path]
        return "paddle" in source.text or any(self._hands_on(name) for name in imported)

    def _hands_on(self, name: str) -> bool:
        return name in self._sharing or self.resolve(name).partition(".")[0] == "paddle"

    def resolve(self, name: str) -> str:
        for _ in range(_MOST_HOPS):
            parts = name.split(".")
            heads = (".".join(parts[:count]) for count in range(len(parts), 1, -1))
            head = next((head for head in heads if self._names.get(head, head) != head), None)
            if parts[0] == "paddle" or head is None:
                break
            name = self._names[head] + name[len(head) :]
        return name


def dotted(node: ast.AST) -> str:
    """`a.b.c`, or nothing for any other expression."""
    if isinstance(node, ast.Attribute):
        return (owner := dotted(node.value)) and f"{owner}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else ""


def _top_level(body: Sequence[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If | ast.Try):
            yield from _top_level([*node.body, *node.orelse])
        else:
            yield node
