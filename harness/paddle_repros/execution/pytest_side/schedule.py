"""A pytest-xdist schedule that keeps imports few, cores busy and few environments on disk."""

from collections.abc import Mapping
from itertools import takewhile
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling
from xdist.workermanage import WorkerController


class ByChunk(LoadScheduling):  # type: ignore[misc]
    """Workers take the plan's chunks whole, in order. Any other test is a chunk of its own."""

    collection: list[str] | None

    def __init__(self, config: pytest.Config, log: Any, chunks: Mapping[str, int]) -> None:
        super().__init__(config, log)
        self._chunks = chunks

    def schedule(self) -> None:
        if self.collection is None:
            if not self._check_nodes_have_same_collection():
                return
            self.collection = next(iter(self.node2collection.values()))
            self.pending[:] = range(len(self.collection))
        for node in self.nodes:
            self.check_schedule(node)
        if not self.pending:
            for node in self.nodes:
                node.shutdown()

    def check_schedule(self, node: WorkerController, duration: float = 0) -> None:
        if node.shutting_down or node not in self.node2collection:
            return
        # A worker starts a test only once it knows the one after.
        while self.pending and len(self.node2pending[node]) < 2:
            self._send_tests(node, self._batch())
        if not self.pending:
            node.shutdown()

    def _batch(self) -> int:
        collection = self.collection or []
        chunks = (self._chunks.get(collection[index]) for index in self.pending)
        first = next(chunks)
        return 1 + sum(1 for _ in takewhile(lambda n: n is not None and n == first, chunks))
