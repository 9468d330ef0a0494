"""The worker's half: a test for each cell of a plan."""

import threading
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import Any

import msgspec
import pytest

from paddle_repros.execution.plan import Cell, Plan
from paddle_repros.execution.worker import Worker
from paddle_repros.model.result import Result

PLAN = "paddle_repros_plan"
"""The entry of pytest-xdist's `workerinput` in which a plan travels to a worker."""
RESULT = "paddle_repros_result"
"""The report attribute in which a result travels back."""
_CHUNK = 48
"""The cells that a worker takes at once, and so can run ahead of pytest."""


def node_id(cell: Cell) -> str:
    """Such as repros/issue-20270::1.6.1."""
    folder, root = Path(cell.repro.folder), Path(cell.repro.root)
    return f"{Path(root.name) / folder.relative_to(root)}::{cell.env.name}"


def chunks_of(plan: Plan) -> list[list[Cell]]:
    """The same in every process. Cells that do not apply come last, since they run nothing."""
    cells = list(plan.cells())
    chunks = list(plan.chunks((cell for cell in cells if cell.applies), _CHUNK))
    return [*chunks, [cell for cell in cells if not cell.applies]]


def plan_sent_to(config: pytest.Config) -> Plan | None:
    """In a worker: the plan, with pytest's arguments set to the controller's."""
    encoded = getattr(config, "workerinput", {}).get(PLAN)
    if not encoded:
        return None
    plan, config.args = msgspec.msgpack.decode(encoded, type=tuple[Plan, list[str]])
    return plan


class Folder(pytest.Collector):
    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.items: list[CellItem] = []

    def collect(self) -> list["CellItem"]:
        return self.items


class CellItem(pytest.Item):
    def __init__(self, *, cells: "Cells", cell: Cell, chunk: int, **options: Any) -> None:
        super().__init__(**options)
        self.cells, self.cell, self.chunk = cells, cell, chunk
        self.result: Result | None = None

    def runtest(self) -> None:
        self.result = self.cells.run(self)

    def teardown(self) -> None:
        self.result = None

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, " on ".join(self.cell.key)


class Cells:
    """They come from a plan, not from pytest's walk, so that remote workers need no files."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._stop = threading.Event()
        self._worker = Worker(plan, [])
        self._chunks: dict[int, list[Cell]] = {}
        self._coming: list[Cell] = []
        self._results: Iterator[Result] = iter(())

    def run(self, item: CellItem) -> Result:
        if not self._coming or self._coming[0] is not item.cell:
            chunk = self._chunks[item.chunk]
            self._coming = chunk[next(i for i, c in enumerate(chunk) if c is item.cell) :]
            self._results = self._worker.run(list(self._coming))
        del self._coming[0]
        return next(self._results)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        folders: dict[str, Folder] = {}
        for number, chunk in enumerate(chunks_of(self._plan)):
            for cell in chunk:
                repro = cell.repro
                if repro.name not in folders:
                    path, identity = Path(repro.folder).absolute(), node_id(cell).partition("::")[0]
                    folders[repro.name] = Folder.from_parent(
                        session, name=repro.name, path=path, nodeid=identity
                    )
                parent = folders[repro.name]
                item = CellItem.from_parent(
                    parent, name=cell.env.name, cells=self, cell=cell, chunk=number
                )
                parent.items.append(item)
                items.append(item)
        for folder in folders.values():  # so that pytest and its other plugins count them
            list(session.genitems(folder))

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        ours = [item for item in session.items if isinstance(item, CellItem)]
        for item in ours:
            self._chunks.setdefault(item.chunk, []).append(item.cell)
        todo = [item.cell for item in ours if item.cell.applies]
        self._worker = Worker(self._plan, todo, self._stop)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if isinstance(item, CellItem) and item.result:
            setattr(report, RESULT, msgspec.json.encode(item.result))
        return report

    def pytest_sessionfinish(self, exitstatus: int) -> None:
        if exitstatus == pytest.ExitCode.INTERRUPTED:
            self._stop.set()
        self._worker.close()
