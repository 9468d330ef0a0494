"""Recording what the repros and the probes use of Paddle, for `--api` and `--changed`."""

import contextlib
import math
from collections import defaultdict
from collections.abc import Sequence

from paddle_repros.envs import matrix, selection
from paddle_repros.execution import producing, tracing
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.build import Env
from paddle_repros.model.progress import step
from paddle_repros.model.repro import Repro, digest_of
from paddle_repros.storage import uses
from paddle_repros.storage.suite import Suite
from paddle_repros.workflows.running import Names

_MOST_SECONDS = 10
"""A hang has shown what it uses long before its timeout."""


def trace(suite: Suite, repros: Names = (), *, probes: bool = False) -> int:
    """Each repro that has no current trace, on the newest release that it applies to."""
    todo: defaultdict[str, list[Repro]] = defaultdict(list)
    for repro in suite.select(repros):
        if uses.of_repro(repro) is None:
            todo[selection.newest_for(repro).name].append(repro)
    for env in selection.builds(list(todo), None):
        with step(f"{env.name}: tracing {len(todo[env.name])} repros"):
            _trace_repros(env, todo[env.name])
    if probes:
        _trace_probes(*selection.builds([matrix.releases()[-1].name], None))
    return sum(map(len, todo.values()))


def _trace_repros(env: Env, repros: Sequence[Repro]) -> None:
    alike: defaultdict[str, list[Repro]] = defaultdict(list)
    for repro in map(producing.ready, repros):
        alike[digest_of((repro.reach, repro.issue.env, repro.issue.packages))].append(repro)
    with open_runner(env) as (runner, _):
        for group in alike.values():
            programs = [([r.script], math.ceil(min(r.issue.timeout, _MOST_SECONDS))) for r in group]
            for repro, seen in zip(group, tracing.trace(runner, programs, group[0]), strict=True):
                uses.keep(repro, env.name, seen)


def _trace_probes(env: Env) -> None:
    from paddle_repros.probes import uses as probes  # NumPy takes 90 ms to import

    with step(f"{env.name}: tracing the probes"), contextlib.ExitStack() as stack:
        uses.keep_probes(env.name, probes.by_api(env, stack))
