"""What plain pytest adds at the end: the table, the JSON file and our exit status."""

from collections.abc import Sequence
from pathlib import Path

import pytest

from paddle_repros.execution.pytest_side.gathering import Gatherer
from paddle_repros.model.errors import Exit
from paddle_repros.render.documents import document
from paddle_repros.render.results import summary
from paddle_repros.rules.expectations import exit_status
from paddle_repros.storage.files import write_text


class Summary:
    def __init__(self, gatherer: Gatherer, json: Path | None) -> None:
        self._gatherer = gatherer
        self._json = json

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._gatherer.keep_only([item.nodeid for item in session.items])

    @pytest.hookimpl(optionalhook=True)
    def pytest_xdist_node_collection_finished(self, ids: Sequence[str]) -> None:
        self._gatherer.keep_only(ids)

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if session.config.option.collectonly:
            return
        results = self._gatherer.results
        if self._json:
            write_text(self._json, document({"results": results}))
        # With other tests in the run, their failures must still show in the status.
        ours_alone = not session.config.args and session.exitstatus != pytest.ExitCode.USAGE_ERROR
        if ours_alone or (results and session.exitstatus == pytest.ExitCode.OK):
            status = exit_status(results)
            if status != Exit.OK:
                session.exitstatus = int(status)

    def pytest_terminal_summary(
        self, terminalreporter: pytest.TerminalReporter, config: pytest.Config
    ) -> None:
        if self._gatherer.results and not config.option.collectonly:
            terminalreporter.section("bugs by release")
            results, repros = self._gatherer.results, self._gatherer.plan.repros
            terminalreporter.line(summary(results, repros, config.option.verbose > 0))
