"""A pytest-xdist schedule that keeps imports few, cores busy and few environments on disk."""

from xdist.scheduler import LoadScheduling
from xdist.workermanage import WorkerController

_BATCH = 8
"""An environment with no more cells than this goes to one worker, which imports it once."""


class ByEnvironment(LoadScheduling):  # type: ignore[misc]
    """All workers move through the environments in order, a few cells at a time."""

    collection: list[str] | None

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
        envs = [collection[index].rpartition("::")[2] for index in self.pending[:_BATCH]]
        fair_share = len(self.pending) // (2 * len(self.nodes))
        return max(1, min(envs.count(envs[0]), fair_share))
