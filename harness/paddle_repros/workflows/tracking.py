"""Turning a difference that the probes found into a repro."""

import re
import tempfile
from pathlib import Path

from paddle_repros.envs import matrix, selection
from paddle_repros.model.comparison import Comparison, Difference, Kind
from paddle_repros.model.errors import InputError, did_you_mean
from paddle_repros.storage import comparisons
from paddle_repros.workflows.trying import Saving, Tried, try_script

_TITLES = {
    Kind.CRASH: "crashes",
    Kind.HANG: "hangs",
    Kind.ERROR: "raises an error",
    Kind.REMOVED: "is gone, or has lost an argument",
    Kind.DISTRIBUTION: "draws from another distribution",
}


def track(
    report: Path, wanted: str, choice: selection.Choice, saving: Saving, jobs: int | None = None
) -> Tried:
    """With no choice of builds, its script runs on the releases that the report compared."""
    comparison, found = _find(report, wanted)
    if found.repro and not saving.name:
        raise InputError(f"{wanted}: {found.repro} tracks it; give --name to add another even so")
    if not found.script:
        raise InputError(f"{wanted}: it is in a saved model, so it has no script of its own")
    if choice == selection.Choice():
        releases = [env.name for env in matrix.releases()]
        if comparison.candidate not in releases:
            raise InputError(
                f"{report}: found on {comparison.candidate}; give its --wheel or --env"
            )
        sides = (comparison.baseline, comparison.candidate)
        choice = selection.Choice(names=[name for name in releases if name in sides])
    route = f" ({found.routes[0]})" if found.routes[:1] not in ((), ("eager",)) else ""
    title = f"{found.api} {_TITLES.get(found.kind, f'gives a wrong {found.kind}')}{route}"
    name = "probe-" + re.sub(r"[\W_]+", "-", f"{found.api.removeprefix('paddle.')}-{found.kind}")
    named = saving.name or (None if saving.upstream else name)
    saving = Saving(saving.suite, saving.upstream, saving.title or title, named)
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "difference.py")
        script.write_text(found.script, encoding="utf-8")
        return try_script(script, choice, saving=saving, jobs=jobs, partial=True)


def _find(report: Path, wanted: str) -> tuple[Comparison, Difference]:
    """`wanted` is an id, or as much of one as is unique."""
    every = {one.id: (c, one) for c in comparisons.read(report) for one in c.differences}
    fitting = [key for key in every if f"{key}:".startswith(f"{wanted}:")]
    if not fitting:
        raise InputError(f"{report}: has no difference {wanted}{did_you_mean(wanted, every)}")
    if len(fitting) > 1:
        raise InputError(f"{report}: {wanted} could be {' or '.join(fitting)}")
    return every[fitting[0]]
