"""The controller's half of the pytest plugin: hand out the plan, and gather the results."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
import pytest

from paddle_repros.core.outcomes import Result
from paddle_repros.progress import say
from paddle_repros.running.cells import Plan, unrun
from paddle_repros.running.pytest_cells import RESULT, node_id

PLAN = "paddle_repros_plan"


class Gatherer:
    def __init__(self, plan: Plan, on_result: Callable[[Result], None] = lambda _: None) -> None:
        self.plan = plan
        self._on_result = on_result
        self._results = {node_id(repro, env): unrun(repro, env) for repro, env in plan.cells()}

    @property
    def results(self) -> list[Result]:
        """One for each cell. A cell stays `not-run` until a worker reports it."""
        return list(self._results.values())

    def keep_only(self, ids: Sequence[str]) -> None:
        self._results = {key: self._results[key] for key in ids if key in self._results}

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_setupnodes(self, config: pytest.Config, specs: Sequence[Any]) -> None:
        if config.args or all(spec.popen and not spec.chdir for spec in specs):
            return
        # xdist refuses to send another host any argument that is a path here. None is needed.
        args = [
            f"-k={config.option.keyword}",
            *(f"--deselect={d}" for d in config.option.deselect or ()),
        ]
        config.invocation_params = dataclasses.replace(config.invocation_params, args=tuple(args))

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput["mainargv"] = node.workerinput["mainargv"][:1]  # may hold a password
        node.workerinput[PLAN] = msgspec.msgpack.encode((self.plan, node.config.args))

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_make_scheduler(self, config: pytest.Config, log: Any) -> Any:
        from paddle_repros.running.schedule import ByEnvironment

        return ByEnvironment(config, log) if config.getvalue("dist") == "load" else None

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if encoded := report.__dict__.pop(RESULT, None):
            result = self._results[report.nodeid] = msgspec.json.decode(encoded, type=Result)
            self._on_result(result)
        elif report.failed and report.nodeid in self._results:
            why = report.longreprtext.strip()[-2000:]
            say(f"{report.nodeid} was not run: {why}")
