"""The worker's half of the pytest plugin: a test for each cell of a plan."""

from collections.abc import Generator
from pathlib import Path
from typing import Any

import msgspec
import pytest

from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro
from paddle_repros.core.outcomes import Outcome, Result
from paddle_repros.running.cells import Plan, Worker, unrun
from paddle_repros.running.prefetch import Prefetcher
from paddle_repros.terminal import explain

RESULT = "paddle_repros_result"
"""The report attribute in which a result travels to the controller."""


def node_id(repro: Repro, env: Env) -> str:
    return f"{Path(repro.folder).parent.name}/{repro.name}::{env.name}"


class Folder(pytest.Collector):
    def collect(self) -> list[pytest.Item]:
        return []


class Cell(pytest.Item):
    def __init__(self, *, cells: "Cells", repro: Repro, env: Env, **options: Any) -> None:
        super().__init__(**options)
        self.cells, self.repro, self.env = cells, repro, env
        self.result: Result | None = None

    def runtest(self) -> None:
        self.result = self.cells.run(self.repro, self.env)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.repro.name} on {self.env.name}"


class Cells:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._worker = Worker(plan.fresh, plan.repeat)
        self._prefetcher = Prefetcher([])
        self._current = ""

    def run(self, repro: Repro, env: Env) -> Result:
        result = self._worker.run(repro, env)
        if result.outcome.ran and env.name != self._current:
            self._current = env.name
            self._prefetcher.after(env)
        return result

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        folders: dict[str, Folder] = {}
        for repro, env in self._plan.cells():
            identity = node_id(repro, env)
            if repro.folder not in folders:
                folders[repro.folder] = Folder.from_parent(
                    session,
                    name=repro.name,
                    path=Path(repro.folder).absolute(),
                    nodeid=identity.partition("::")[0],
                )
            parent = folders[repro.folder]
            cell = Cell.from_parent(parent, name=env.name, cells=self, repro=repro, env=env)
            items.append(cell)
            session.ihook.pytest_itemcollected(item=cell)

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        cells = (item for item in session.items if isinstance(item, Cell))
        wanted = {
            cell.env.name: cell.env
            for cell in cells
            if unrun(cell.repro, cell.env).outcome == Outcome.NOT_RUN
        }
        self._prefetcher = Prefetcher(list(wanted.values()))

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, Cell) and (result := item.result):
            item.result = None
            setattr(report, RESULT, msgspec.json.encode(_trimmed(result)))
            if result.surprise or result.outcome == Outcome.UNAVAILABLE:
                report.outcome = "failed"
                report.longrepr = explain(result, item.repro, item.env)
            elif result.outcome == Outcome.NOT_APPLICABLE:
                report.outcome = "skipped"
                report.longrepr = (item.repro.folder, 0, "not applicable")
            elif result.outcome != Outcome.PASSED:
                report.outcome = "skipped"
                report.wasxfail = f"{result.outcome}: {result.seen}"
        return report

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        self._worker.close()
        if exitstatus != pytest.ExitCode.INTERRUPTED:
            self._prefetcher.finish()


def _trimmed(result: Result) -> Result:
    """Bound what a large run holds: a cell that went as expected keeps little of its output."""
    seen = result.observation
    if seen is None:
        return result
    limit = 4000 if result.surprise else 500
    message = seen.message
    if len(message) > 2 * limit:
        message = f"{message[:limit]}\n...\n{message[-limit:]}"
    seen = msgspec.structs.replace(seen, message=message, output=seen.output[-limit:])
    return msgspec.structs.replace(result, observation=seen)
