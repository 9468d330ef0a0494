"""The controller's half: hand out the plan, and gather the results."""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import pytest

from paddle_repros.execution.plan import Plan
from paddle_repros.execution.pytest_side.cells import PLAN, RESULT, chunks_of, node_id
from paddle_repros.execution.pytest_side.schedule import ByChunk
from paddle_repros.model.progress import log
from paddle_repros.model.result import Result
from paddle_repros.rules.expectations import unrun


class Gatherer:
    def __init__(self, plan: Plan, on_result: Callable[[Result], None] = lambda _: None) -> None:
        self.plan = plan
        self._on_result = on_result
        self._results = {node_id(cell): unrun(*cell) for cell in plan.cells()}

    @property
    def results(self) -> list[Result]:
        """One for each cell. A cell stays `not-run` until a worker reports it."""
        return list(self._results.values())

    def keep_only(self, ids: Sequence[str]) -> None:
        kept = set(ids)
        self._results = {key: result for key, result in self._results.items() if key in kept}

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["mainargv"] = node.workerinput["mainargv"][:1]  # may hold a password
        node.workerinput[PLAN] = msgspec.msgpack.encode((self.plan, node.config.args))

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        numbers = {node_id(c): n for n, chunk in enumerate(chunks_of(self.plan)) for c in chunk}
        return ByChunk(config, log, numbers) if config.getvalue("dist") == "load" else None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if encoded := report.__dict__.pop(RESULT, None):
            result = self._results[report.nodeid] = msgspec.json.decode(encoded, type=Result)
            self._on_result(result)
        elif report.failed and report.nodeid in self._results:
            log.warning("%s was not run: %s", report.nodeid, report.longreprtext.strip()[-2000:])
