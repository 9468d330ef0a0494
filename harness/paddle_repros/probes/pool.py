"""A build's agents, and the jobs that they are sent."""

import contextlib
import functools
import os
import queue
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from paddle_repros.execution.runner import Runner, Script
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.build import Build, Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.progress import log
from paddle_repros.model.repro import Device, File, untracked
from paddle_repros.rules.forking import Opening

T = TypeVar("T")
_PACKAGE = "paddle_repros_probes"
_SCRIPT = f"from {_PACKAGE}.main import main\nmain()\n"
_OPENING = Opening(("import numpy", "import paddle"))
_JOB_SECONDS = 3600
"""Each task has a limit of its own."""
_MOST_WORKERS = 8


class Job(NamedTuple):
    work: str
    count: int  # type: ignore[assignment]
    fields: dict[str, Any]
    alone: bool = False
    seconds: float = 5
    files: Sequence[File] = ()
    anew: bool = False
    """In a new interpreter, since the forks of one have much the same heap."""


@functools.cache
def inside() -> tuple[File, ...]:
    modules = sorted(Path(__file__).with_name("inside").glob("*.py"))
    return File(_PACKAGE, None), *(File(f"{_PACKAGE}/{m.name}", m.read_bytes()) for m in modules)


class Pool:
    """Raises Unavailable. Agents beyond the first are started when there is work for them."""

    def __init__(self, env: Env, jobs: int | None, stack: contextlib.ExitStack) -> None:
        self.env, self._stack, self._stop = env, stack, threading.Event()
        self._opening = _OPENING if env.device == Device.CPU else None
        self._idle, self._lock = queue.SimpleQueue[Runner](), threading.Lock()
        self.build = self._start()
        self.size = jobs or min(len(os.sched_getaffinity(0)), _MOST_WORKERS)

    def _start(self) -> Build:
        with contextlib.ExitStack() as own:
            runner, build = own.enter_context(open_runner(self.env, self._opening, self._stop))
            with self._lock:
                self._stack.push(own.pop_all())
        self._idle.put(runner)
        return build

    @contextlib.contextmanager
    def _runner(self) -> Iterator[Runner]:
        while True:
            try:
                runner = self._idle.get_nowait()
                break
            except queue.Empty:
                self._start()
        try:
            yield runner
        finally:
            self._idle.put(runner)

    def run(self, jobs: Sequence[Job], shape: type[T], what: str = "") -> list[list[T | None]]:
        """For each job, an answer to each task."""
        decoder: Any = msgspec.json.Decoder(tuple[int, shape | None])  # type: ignore[valid-type]
        answered: list[list[T | None]] = []
        with ThreadPoolExecutor(self.size) as threads:
            try:
                for lines in threads.map(self._do, jobs):
                    answers = dict(decoder.decode_lines(lines))
                    answered.append([answers[index] for index in sorted(answers)])
                    if what:
                        progress = len(answered), len(jobs)
                        told = "%s: %s, part %d of %d", self.env.name, what, *progress
                        log.info(*told, extra={"progress": progress})
            except BaseException:
                self.cancel()
                threads.shutdown(cancel_futures=True)
                raise
        return answered

    def cancel(self) -> None:
        self._stop.set()

    def _do(self, job: Job) -> str:
        order = {"work": job.work, "alone": job.alone, "seconds": job.seconds, **job.fields}
        files = (*inside(), *job.files, File("job.json", msgspec.json.encode(order)))
        script = Script(replace(untracked("probes", _SCRIPT, _JOB_SECONDS), files=files))
        opening = None if job.anew else self._opening
        with self._runner() as runner:
            ran = runner.run([script], opening, may_leave=True, collect="answers")
        *_, last, rest = f"\n{ran.collected}".split("\n")
        if rest or not last.startswith(f"[{job.count - 1},"):
            raise Unavailable(f"{self.env.name} could not be probed: {ran.seen[0]}")
        return ran.collected
