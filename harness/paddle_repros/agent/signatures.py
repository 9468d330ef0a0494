"""Write down each public callable of Paddle: its names, its parameters and their defaults."""

import importlib
import inspect
import json
import os

import paddle

MYPY = False
if MYPY:
    from typing import Any, Dict, Iterator, List, Tuple

_MODULES = ("fluid", "inference", "sparse", "vision.ops", "vision.transforms", "nn.utils")
_PASSED_OVER = ("core", "libpaddle", "proto", "distributed", "incubate", "dataset", "version")
_CLASSES = ("paddle.Tensor", "paddle.Model", "paddle.inference.Config", "paddle.nn.Layer")
_DEEPEST = 4
_PLAIN = (bool, int, str, type(None))


def _members(owner, name):
    # type: (Any, str) -> Iterator[Tuple[str, Any]]
    for short in dir(owner):
        member, whole = getattr(owner, short, None), "%s.%s" % (name, short)
        if short[0] == "_" or short in _PASSED_OVER:
            continue
        within = inspect.ismodule(member) and member.__name__ == whole
        if whole in _CLASSES or (within and whole.count(".") < _DEEPEST - 1):
            for found in _members(member, whole):
                yield found
        home = str(getattr(member, "__module__", None) or "paddle")
        if callable(member) and home.startswith("paddle"):
            yield whole, member
            if home.startswith(name + ".") and getattr(member, "__name__", "") == short:
                yield "%s.%s" % (home, short), member


def _described(member):
    # type: (Any) -> List[Any]
    try:
        every = list(inspect.signature(member).parameters.values())
    except (TypeError, ValueError):
        every = []
    named = [one for one in every if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    plain = [
        p
        for p in named
        if type(p.default) in _PLAIN or (type(p.default) is float and abs(p.default) < 1e300)
    ]
    plain = [p for p in plain if "/" not in str(p.default)]  # a path would be this machine's
    return [[p.name for p in named], {p.name: p.default for p in plain}]


def main():
    # type: () -> None
    for name in _MODULES:
        try:
            importlib.import_module("paddle." + name)
        except ImportError:
            pass
    found = {}  # type: Dict[int, Tuple[Any, List[str]]]
    for name, member in _members(paddle, "paddle"):
        found.setdefault(id(member), (member, []))[1].append(name)
    with open("signatures.json", "w") as file:
        json.dump([[sorted(set(names))] + _described(one) for one, names in found.values()], file)
    os._exit(0)


if __name__ == "__main__":
    main()
