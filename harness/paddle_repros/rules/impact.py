"""What a diff of Paddle's source bears on, going by what each thing was seen to use."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import PurePosixPath
from typing import NamedTuple

from paddle_repros.model.uses import Edit, Uses
from paddle_repros.rules import apis

_NOT_BUILT = re.compile(
    r"^(tools|docs?|ci|\.\w+)/|(^|/)(tests?|unittests)/|\.(md|rst|pyi|png|pyc)$"
)
_KERNEL = re.compile(r"/(kernels|operators)/(?!funcs/|math/|primitive/).*_(kernel|op)[._]")
_ENDING = re.compile(r"(_(impl|kernel|op|mkldnn|onednn|register|grad|double|v2))+$")
_META = re.compile(r"(Base|Raw|Grad|Double)*InferMeta$")
_Test = Callable[[Uses], bool]


class Impact(NamedTuple):
    names: set[str]
    unused: list[str]
    """What changed, and nothing was seen to use."""
    general: list[str]
    """Files that cannot be laid to a function or an operator, and so bear on everything."""


def impact(edits: Iterable[Edit], users: Mapping[str, Uses]) -> Impact:
    found = Impact(set(), [], [])
    for edit in (edit for edit in edits if not _NOT_BUILT.search(edit.path)):
        for what, test, enclosed in _tests(edit):
            names = {name for name, uses in users.items() if test(uses)}
            found.names.update(names)
            if not names:
                (found.unused if enclosed else found.general).append(what)
    return found._replace(names=set(users)) if found.general else found


def _tests(edit: Edit) -> list[tuple[str, _Test, bool]]:
    """Each thing that changed, who uses it, and whether it bears on nobody else."""
    path, names = PurePosixPath(edit.path), sorted(edit.names or ())
    if path.suffix == ".py":
        inside = re.sub(r"^(.*/)?paddle/", "", edit.path)
        if not names:  # a package's own file decides which function each name is
            return [(edit.path, _runs("" if path.stem == "__init__" else inside, None), False)]
        # The C++ tree has Python too, which writes code.
        packaged = not re.search(r"(^|/)(\w*generator|scripts|cmake)/|^setup\.py", edit.path)
        return [(f"{name} in {edit.path}", _runs(inside, name), packaged) for name in names]
    if _KERNEL.search(f"/{edit.path}"):
        return [(edit.path, _calls(_ENDING.sub("", path.name.partition(".")[0])), False)]
    if names and path.suffix == ".yaml":
        return [(f"{name} in {edit.path}", _calls(apis.operator(name)), True) for name in names]
    if names and "infermeta" in path.parts:
        return [(f"{name} in {edit.path}", _calls(_META.sub("", name)), False) for name in names]
    return [(edit.path, lambda uses: False, False)]


def _runs(file: str, name: str | None) -> _Test:
    """A function may have been C++ in the traced release, so its operator counts too."""
    if name is None:
        return lambda uses: file in uses.functions
    return lambda uses: name in uses.functions.get(file, ()) or name in uses.operators


def _calls(family: str) -> _Test:
    """`conv` has conv2d and conv_transpose, and `elementwise` has elementwise_add."""
    words = re.findall(r"[A-Z]?[a-z0-9]+|[A-Z]+(?![a-z])", family)
    member = re.compile("_?".join(words) + r"r?(\dd)?(_|$)", re.IGNORECASE)
    return lambda uses: any(map(member.match, (*uses.operators, *uses.kernels)))
