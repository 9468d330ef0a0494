"""Running probes along routes. Both are source text, and a route leaves its answer in `out`."""

from __future__ import annotations

import collections
import contextlib
import ctypes
import functools
import glob
import hashlib
import linecache
import mmap
import os
import random
import tempfile
from typing import Any

import numpy as np

from . import isolation, values

_M_PERTURB = -6
_MOST_HANGS = 2
"""Of one API in one job. Its later trials are left to be run alone."""


@functools.lru_cache(maxsize=None)
def _compiled(source: str) -> Any:
    """`to_static` asks for a function's source, and finds it in `linecache`."""
    name = f"{os.getcwd()}/probe{hashlib.sha256(source.encode()).hexdigest()[:12]}.py"
    linecache.cache[name] = (len(source), None, source.splitlines(True), name)
    return compile(source, name, "exec", dont_inherit=True)


class Work(isolation.Tasks):
    """A trial is its API, steps and arrays, the trial that it needs, and whether to repeat it."""

    def __init__(self, job: dict[str, Any]) -> None:
        self._texts, self._trials, self._runs = job["texts"], job["trials"], job["runs"]
        self._arrays = [values.unpacked(sent) for sent in job["arrays"]]
        self.count = len(self._trials)
        self._finished = mmap.mmap(-1, self.count)
        self._hangs: collections.Counter[str] = collections.Counter()
        self._last: tuple[Any, dict[str, Any]] = (None, {})
        self._fill = ctypes.CDLL(None).mallopt
        self._alone, self._state = job["alone"], None

    def lost(self, index: int, answer: dict[str, Any]) -> None:
        self._hangs[self._trials[index][0]] += answer["ending"] == "hang" and not self._alone

    def is_spoiled(self) -> bool:
        return bool(self._state != _state())

    def do(self, index: int) -> dict[str, Any] | None:
        api, steps, arrays, needs, repeated = self._trials[index]
        if needs is not None and not self._finished[needs]:
            return None
        if self._hangs[api] >= _MOST_HANGS:
            return {"ending": "hang", "assumed": True}
        self._state = self._state or _start()
        first, *again = (
            self._run(steps, arrays, *run) for run in self._runs[: None if repeated else 1]
        )
        self._finished[index] = first["ending"] == "finished"
        return dict(first, again=again) if again else first

    def _run(self, steps: list[int], arrays: list[int], seed: int, fill: int) -> dict[str, Any]:
        import paddle

        self._fill(_M_PERTURB, fill)  # memory that is never written then holds a known byte
        paddle.seed(seed)
        try:
            if self._last[0] == (steps[:-1], arrays, seed, fill):
                names, todo = dict(self._last[1]), steps[-1:]
            else:
                random.seed(seed)
                np.random.seed(seed)
                names, todo = _names(paddle, [self._arrays[i].copy() for i in arrays]), steps
            for step in todo:
                exec(_compiled(self._texts[step]), names)
            if "out" not in names:  # later routes go on from here
                self._last = ((steps, arrays, seed, fill), names)
            leaves = list(values.leaves(names.get("out"), paddle.Tensor))
        except (Exception, SystemExit) as error:
            return values.raised(error)
        return {"ending": "finished", "leaves": leaves}


def _names(paddle: Any, arrays: list[Any]) -> dict[str, Any]:
    modules = {"paddle": paddle, "np": np, "glob": glob, "tempfile": tempfile}
    return dict(modules, __name__="__main__", arrays=arrays)


def _start() -> Any:
    """Before 2.5 the first tensor takes 500 MB, which would be slow to fill."""
    import paddle

    with contextlib.suppress(Exception):  # the trial will meet it too, and report it
        paddle.to_tensor(np.zeros(1))
    return _state()


def _state() -> Any:
    import paddle

    recording = getattr(paddle, "is_grad_enabled", bool)()
    return paddle.in_dynamic_mode(), recording, paddle.get_default_dtype(), paddle.get_device()
