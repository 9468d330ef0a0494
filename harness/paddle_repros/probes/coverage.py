"""What the probes reached, and what they did not."""

import re
from collections import Counter
from collections.abc import Sequence

from paddle_repros.model.comparison import Coverage
from paddle_repros.probes.examples import Surface
from paddle_repros.probes.inside.surface import MEASURED
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import Trial


def measure(
    trials: Sequence[Trial], sides: Sequence[Side], surface: Surface, dismissed: int
) -> Coverage:
    """`surface` is the last side's. An API is reached once a trial of it has a value to compare."""
    ran = [t for t in trials if (a := sides[0][t]) and a.finished and sides[-1][t] is not None]
    valued = [trial for trial in ran if (answer := sides[0][trial]) and answer.leaves]
    reached = {trial.api for trial in valued}
    for code in {trial.code for trial in valued}:
        reached.update(re.findall(r"paddle(?:\.\w+)+(?=\()", code))
    working = {trial.probe.key: trial.probe.source for trial in ran}
    public = [name for name in surface.apis if name.rpartition(".")[0] in MEASURED]
    return Coverage(
        dict(Counter(map(str, working.values()))),
        len({trial.probe.key for trial in trials}) - len(working),
        dict(Counter(trial.route.name for trial in valued)),
        len(public),
        [name for name in public if name not in reached],
        dismissed,
    )
