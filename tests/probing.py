"""Invented answers and sides, for testing what reads them."""

from collections import defaultdict
from types import SimpleNamespace

import msgspec

from paddle_repros.probes import tables
from paddle_repros.probes.answers import Answer
from paddle_repros.probes.inside import values
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import trials_of

CRASH = Answer("signal", message="SIGSEGV")
HANG = Answer("hang")
ERROR = Answer("exception", classes=("ValueError",), message="no kernel for 3 axes")


def answer(out):
    if isinstance(out, Answer):
        return msgspec.convert(msgspec.to_builtins(out), Answer)
    leaves = list(values.leaves(out, type("Tensor", (), {})))
    return msgspec.convert({"ending": "finished", "leaves": leaves}, Answer)


def trials(row="P.sin(<f32 3>)", routes=("eager",)):
    every = (t for probe in tables.read(row, {}) for t in trials_of(probe, (), False))
    return [trial for trial in every if trial.route.name in routes]


class Scripted(Side):
    """`gives(trial, process, run)`: process 0 is the batch; run 1 has another fill, 2 a seed."""

    def __init__(self, gives, every):
        self.gives, self.alone = gives, defaultdict(list)
        self.pool = SimpleNamespace(size=1, cancel=lambda: None)
        self._by_route = defaultdict(list)
        for trial in every:
            self._by_route[trial.api, trial.route.name].append(trial)
        self.first = {trial.key: answer(gives(trial, 0, 0)) for trial in every}

    def run_alone(self, every):
        for trial in {trial.key: trial for trial in every}.values():
            process = self.runs_alone(trial) + 1
            first, *again = (answer(self.gives(trial, process, run)) for run in range(4))
            repeated = () if first.is_fatal or trial.route.once else tuple(again)
            self.alone[trial.key].append(msgspec.structs.replace(first, again=repeated))
