"""Check that no repro passes on a stand-in that is always wrong, and that each asks for its device.

Run it with `nox -s controls`; docs/measurements.md has the method.
"""

import argparse
import sys
from collections import Counter, defaultdict
from pathlib import Path

from msgspec.structs import replace

from paddle_repros import Outcome, Suite
from paddle_repros.envs import matrix, selection
from paddle_repros.execution import producing
from paddle_repros.execution.plan import opening_of
from paddle_repros.execution.runner import Runner, Script
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.build import Env
from paddle_repros.model.observation import Observation
from paddle_repros.model.repro import Device, File, Repro
from paddle_repros.rules.expectations import has_workaround, unrun

STAND_INS = File("stand_ins.py", Path(__file__).with_name("stand_ins.py").read_bytes())
SECONDS = 10


def where_it_passes(repro: Repro) -> tuple[str, bool]:
    """A release, and whether it takes the workaround there. The default matrix comes first."""
    envs = [one.env for one in matrix.read(matrix.DEFAULT).values()][::-1] + matrix.releases()[::-1]
    expected = [(env.name, unrun(repro, env).expected) for env in envs]
    passing = [(name, False) for name, outcome in expected if outcome == Outcome.PASSED]
    failing = (name for name, outcome in expected if outcome == Outcome.REPRODUCED)
    around = [(name, True) for name in failing if has_workaround(repro.issue, name)]
    return next(iter(passing + around), None) or (selection.showing(repro).name, False)


def faults(repro: Repro, workaround: bool, env: Env, runner: Runner) -> tuple[str, list[str]]:
    """What was spoiled, and what is wrong with the repro."""
    apis = sorted({trigger.api for trigger in repro.issue.trigger})

    def run(kind: str, names: list[str]) -> Observation:
        head = f"import numpy, paddle, stand_ins; stand_ins.install({kind!r}, {names!r})\n"
        script = f"{head}{repro.script}\nstand_ins.finish()\n"
        own = replace(repro, script=script, files=(*repro.files, STAND_INS))
        sent = [Script.of(own, workaround)]
        return runner.run(sent, opening_of(own, env), timeout=SECONDS, may_leave=True).seen[0]

    found, spoiled = [], "its API"
    if Device.GPU in repro.issue.devices and "AskedForTheGpu" not in run("gpu", []).classes:
        found.append("never asks for the GPU")
    if apis and run("error", apis).finished:
        found.append("passes when its API always raises")
    seen = {kind: run(kind, apis) for kind in ("nan", "zero")} if apis else {}
    if not seen or any("NoEffect" in one.classes for one in seen.values()):
        seen, spoiled = {kind: run(kind, []) for kind in ("nan", "zero")}, "all that it reads"
    if any("NoEffect" in one.classes for one in seen.values()):
        return "nothing", [*found, "reads no value"]
    found += [f"passes when {spoiled} is always {k}" for k, one in seen.items() if one.finished]
    return spoiled, found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--repros", action="append", default=[])
    options = parser.parse_args()
    by_env: defaultdict[str, list[tuple[Repro, bool]]] = defaultdict(list)
    for repro in Suite(*options.repros).select(options.names):
        name, workaround = where_it_passes(repro)
        by_env[name].append((producing.ready(repro), workaround))
    counts, faulty = Counter[str](), 0
    for env in selection.builds(list(by_env), None):
        with open_runner(env) as (runner, _):
            for repro, workaround in by_env[env.name]:
                spoiled, found = faults(repro, workaround, env, runner)
                counts[spoiled] += 1
                faulty += bool(found)
                if found:
                    print(
                        f"{repro.name} on {env.name}{' --workaround' * workaround}:",
                        "; ".join(found),
                    )
    print(f"{faulty} of {counts.total()} are faulty. Spoiled: {dict(counts)}")
    sys.exit(bool(faulty))


if __name__ == "__main__":
    main()
