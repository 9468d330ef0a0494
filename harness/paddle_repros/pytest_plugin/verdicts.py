"""A cell's result as a pytest outcome."""

from collections.abc import Generator

import pytest

from paddle_repros.execution.pytest_side.cells import CellItem
from paddle_repros.model.result import Outcome
from paddle_repros.model.text import printable
from paddle_repros.render.results import explain


class Verdicts:
    @pytest.hookimpl(wrapper=True, trylast=True)  # inside pytest's capture
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        yield
        if isinstance(item, CellItem) and item.result and item.result.observation:
            print(printable(item.result.observation.output), end="")  # which -s lets through

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if not (isinstance(item, CellItem) and (result := item.result)):
            return report
        known = result.outcome.ran and result.outcome != Outcome.PASSED
        if result.surprise or result.outcome.missing or (known and item.config.option.runxfail):
            report.outcome = "failed"
            report.longrepr = explain(result, *item.cell)
        elif result.outcome == Outcome.NOT_APPLICABLE:
            report.outcome = "skipped"
            report.longrepr = (item.cell.repro.folder, 0, "not applicable")
        elif known:
            report.outcome = "skipped"
            report.wasxfail = f"{result.outcome}: {result.seen}"
        return report
