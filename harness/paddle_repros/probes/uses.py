"""What the probes of each API use of Paddle."""

import contextlib
from collections import defaultdict

from msgspec.structs import replace

from paddle_repros.execution import tracing
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.build import Env
from paddle_repros.model.repro import untracked
from paddle_repros.model.uses import ROUTES, Uses
from paddle_repros.probes import examples
from paddle_repros.probes.pool import Pool
from paddle_repros.probes.probe import Depth
from paddle_repros.probes.scope import Scope, trials_for
from paddle_repros.probes.side import Side
from paddle_repros.probes.trial import Trial

_TELLING = ("eager", "gradients", "method", "in place")
_PLAINEST = "paddle.sin"
"""What its static routes use is what those of every probe do."""
_SECONDS = 60


def _source(trial: Trial) -> str:
    arrays = ", ".join(one.source for one in trial.probe.inputs)
    head = f"import glob, tempfile\nimport numpy as np\nimport paddle\narrays = [{arrays}]\n"
    return head + "".join(trial.steps)


def by_api(env: Env, stack: contextlib.ExitStack) -> dict[str, Uses]:
    side = Side(Pool(env, None, stack))
    trials = trials_for(side, examples.surface(side), Scope())
    sources: defaultdict[str, list[str]] = defaultdict(list)
    for trial in sorted(trials, key=lambda trial: trial.route.gradient):  # those crash oftener
        if trial.route.name in _TELLING:
            sources[trial.probe.api].append(_source(trial))
        elif trial.probe.api == _PLAINEST and trial.route.depth > Depth.DYNAMIC:
            sources[ROUTES].append(_source(trial))
    runner, _ = stack.enter_context(open_runner(env))
    programs = [(own, _SECONDS) for own in sources.values()]
    found = dict(
        zip(sources, tracing.trace(runner, programs, untracked("probes", "")), strict=True)
    )
    return found | {ROUTES: _without(found[ROUTES], found[_PLAINEST])}


def _without(uses: Uses, own: Uses) -> Uses:
    operators = sorted({*uses.operators} - {*own.operators})
    return replace(uses, operators=operators, kernels=sorted({*uses.kernels} - {*own.kernels}))
