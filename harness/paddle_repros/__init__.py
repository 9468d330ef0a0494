"""PaddlePaddle bug reports as minimal scripts, run across real Paddle builds.

docs/python.md describes these names. Each is loaded when it is first used, since every pytest run
and `--help` import this package.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from paddle_repros.model.comparison import Comparison, Difference
    from paddle_repros.model.errors import Exit, InputError, Unavailable
    from paddle_repros.model.result import Outcome, Result, Surprise
    from paddle_repros.rules.change import Change
    from paddle_repros.storage.suite import Suite
    from paddle_repros.triage.matching import Match
    from paddle_repros.workflows.auditing import Audit, audit
    from paddle_repros.workflows.bisecting import Bisection, bisect
    from paddle_repros.workflows.choosing import select
    from paddle_repros.workflows.comparing import compare, probe
    from paddle_repros.workflows.gating import Gate, gate
    from paddle_repros.workflows.matching import match
    from paddle_repros.workflows.running import Run, run

__all__ = [
    "Audit",
    "Bisection",
    "Change",
    "Comparison",
    "Difference",
    "Exit",
    "Gate",
    "InputError",
    "Match",
    "Outcome",
    "Result",
    "Run",
    "Suite",
    "Surprise",
    "Unavailable",
    "audit",
    "bisect",
    "compare",
    "gate",
    "match",
    "probe",
    "run",
    "select",
]
_HOMES = {
    "model.comparison": ("Comparison", "Difference"),
    "model.errors": ("Exit", "InputError", "Unavailable"),
    "model.result": ("Outcome", "Result", "Surprise"),
    "rules.change": ("Change",),
    "storage.suite": ("Suite",),
    "triage.matching": ("Match",),
    "workflows.auditing": ("Audit", "audit"),
    "workflows.bisecting": ("Bisection", "bisect"),
    "workflows.choosing": ("select",),
    "workflows.comparing": ("compare", "probe"),
    "workflows.gating": ("Gate", "gate"),
    "workflows.matching": ("match",),
    "workflows.running": ("Run", "run"),
}

if not TYPE_CHECKING:

    def __getattr__(name):
        for module, names in _HOMES.items():
            if name in names:
                return getattr(importlib.import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
