"""Export every repro, run each test with plain unittest, and compare with the recorded verdict."""

import argparse
import contextlib
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from paddle_repros import Outcome, Suite
from paddle_repros.agent.sandbox import QUIET_BLAS
from paddle_repros.envs import install, selection
from paddle_repros.envs.backends.base import agent_variables
from paddle_repros.envs.extras import Extras, Installation
from paddle_repros.execution import producing
from paddle_repros.model.build import Env
from paddle_repros.model.repro import Repro
from paddle_repros.render.exported import module
from paddle_repros.workflows.recorded import recorded


def disagreeing(env: Env, repros: list[Repro], stack: contextlib.ExitStack) -> list[str]:
    prefix = Path(stack.enter_context(install.use(env)).prefix)
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    extras = Extras(env, Installation.at(prefix), stack)

    def agrees(repro: Repro) -> bool:
        variables = agent_variables(env, prefix) | QUIET_BLAS | {"LANG": "C.UTF-8"}
        variables |= {"PYTHONPATH": str(extras(repro))} if repro.issue.packages else {}
        test = folder / f"test_{repro.name}.py"
        test.write_text(module(producing.ready(repro)))
        done = subprocess.run([prefix / "bin/python", test], env=variables, capture_output=True)
        passed = recorded(repro)[env.name].outcome == Outcome.PASSED
        return done.stderr.endswith(b"\nOK\n" if passed else b"\nFAILED (failures=1)\n")

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as threads:
        return [
            r.name for r, same in zip(repros, threads.map(agrees, repros), strict=True) if not same
        ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repros", nargs="*")
    parser.add_argument("--env", action="append")
    options, status = parser.parse_args(), 0
    for env in selection.builds(options.env or ["2.6.2", "3.3.1"], None):
        repros = [repro for repro in Suite().select(options.repros) if env.name in recorded(repro)]
        with contextlib.ExitStack() as stack:
            wrong = disagreeing(env, repros, stack)
        print(f"{env.name}: {len(repros) - len(wrong)} of {len(repros)} agree", *wrong, flush=True)
        status |= bool(wrong)
    sys.exit(status)


if __name__ == "__main__":
    main()
