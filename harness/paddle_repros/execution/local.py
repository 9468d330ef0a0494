"""Workers on this machine. Each is a thread, since all that it does is wait for its agent."""

import contextlib
import os
import queue
import threading
from collections import deque
from collections.abc import Generator, Iterator, Sequence

from paddle_repros.execution.plan import Cell, Plan
from paddle_repros.execution.runner import Cancelled
from paddle_repros.execution.worker import Worker
from paddle_repros.model.result import Result

_CHUNK = 2
_FORKS_PER_WORKER = 12
"""Below this many cells on one environment, starting another worker costs more than it saves."""
_PARTING_SECONDS = 3
"""After Ctrl-C. A worker that is still installing is not waited for."""


def run(plan: Plan, todo: Sequence[Cell], jobs: int | None) -> Generator[Result, None, None]:
    chunks = deque(plan.chunks(todo, _CHUNK))
    stop, reports = threading.Event(), queue.SimpleQueue[Result | BaseException | None]()

    def share() -> Iterator[Cell]:
        while not stop.is_set():
            try:
                yield from chunks.popleft()
            except IndexError:
                return

    def work() -> None:
        try:
            with contextlib.closing(Worker(plan, todo, stop)) as worker:
                for result in worker.run(share()):
                    reports.put(result)
        except Cancelled:
            pass
        except BaseException as error:
            reports.put(error)
        reports.put(None)

    count = min(jobs or _useful(plan, todo), len(chunks))
    threads = [threading.Thread(target=work, daemon=True) for _ in range(count)]
    try:
        for thread in threads:
            thread.start()
        for _ in threads:
            for report in iter(reports.get, None):
                if isinstance(report, BaseException):
                    raise report
                yield report
    except KeyboardInterrupt:
        stop.set()
        waiting = (reports.get() for _ in range(reports.qsize()))
        yield from (report for report in waiting if isinstance(report, Result))
        raise
    finally:
        stop.set()
        for thread in filter(threading.Thread.is_alive, threads):
            thread.join(_PARTING_SECONDS)


def _useful(plan: Plan, todo: Sequence[Cell]) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else 1
    anew = sum(plan.opening(cell) is None for cell in todo)
    envs = len({cell.env.name for cell in todo})
    return min(cores, max(envs, anew + (len(todo) - anew) // _FORKS_PER_WORKER))
