"""Time the harness against a process for each repro, on the same repros, cores and environments.

Run it with `nox -s bench`; docs/measurements.md explains the columns.
"""

import argparse
import itertools
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from paddle_repros import corpus, paths
from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro
from paddle_repros.envs import install
from paddle_repros.envs.backend import agent_variables
from paddle_repros.envs.selection import select
from paddle_repros.progress import step
from paddle_repros.running.runner import open_runner
from paddle_repros.terminal import columns

HERE = Path(__file__).parent
RELEASES = ["1.6.1", "1.8.5", "2.2.2", "2.6.2", "3.3.1"]
CORES = len(os.sched_getaffinity(0))
CLOCK = """\
import atexit, os, time, paddle
atexit.register(lambda now=time.time, t=time.time(): os.write(1, b"\\nOWN %f\\n" % (now() - t)))
"""


def timed(what: str, *commands: Sequence[str], cwd: Path) -> float:
    """Seconds until all the commands, started together, have ended."""
    with step(what):
        started = time.perf_counter()
        processes = [
            subprocess.Popen(command, cwd=cwd, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            for command in commands
        ]
        for process in processes:
            process.wait()
        return time.perf_counter() - started


def lay_out(repros: Sequence[Repro], count: int, env: Env, prefix: Path, work: Path) -> None:
    """Copy the repros, repeated up to `count`, and describe them for the baselines."""
    cells = {}
    for number, repro in enumerate(itertools.islice(itertools.cycle(repros), count)):
        name, issue = f"issue-{number}", repro.issue
        shutil.copytree(repro.folder, work / "repros" / name)
        variables = agent_variables(env, prefix) | issue.env
        if issue.packages:
            variables["PYTHONPATH"] = str(install.extra_packages(env, prefix, issue.packages))
        version = str(env.version)
        workaround = issue.workaround and version in issue.workaround.applies
        cells[name] = {
            "command": [str(prefix / "bin/python"), str(work / "repros" / name / corpus.SCRIPT)],
            "env": variables,
            "timeout": issue.timeout + 5,
            "workaround": bool(workaround and not issue.mask_on(version)),
            "origin": repro.name,
        }
    (work / "cells.json").write_text(json.dumps(cells))
    (work / "verdicts").mkdir()
    shutil.copy(HERE / "baseline.py", work)


def floor(repros: Sequence[Repro], env: Env, work: Path) -> float:
    """One import, plus the time between each script's first line and its last, over the cores."""
    cells = json.loads((work / "cells.json").read_text())
    own = {}
    with step(f"{env.name}: floor"), open_runner(env) as (runner, _):
        importing = runner.observe("import paddle, os\nos._exit(0)\n", fresh=True).seconds
        for repro in repros:
            seen = runner.observe(CLOCK + repro.script, timeout=repro.issue.timeout)
            _, found, rest = seen.output.rpartition("\nOWN ")
            own[repro.name] = float(rest.split()[0]) if found else seen.seconds
    runs = (
        own[cell["origin"]] * (1 + (cell["workaround"] and not passed(work, name)))
        for name, cell in cells.items()
    )
    return importing + sum(runs) / CORES


def passed(work: Path, name: str) -> bool:
    return (work / "verdicts" / name).read_text() == "0"


def agrees(result: dict[str, object], status: str) -> bool:
    """Whether the harness saw the ending that plain `python repro.py` had."""
    seen = result.get("observation")
    ending = seen["ending"] if isinstance(seen, dict) else None
    expected = {"0": "finished", "1": "exception", "timeout": "hang"}.get(status, "signal")
    return ending == expected


def measure(
    repros: Sequence[Repro], count: int, env: Env, with_nox: bool
) -> tuple[list[str], list[str]]:
    with install.use(env) as ready, tempfile.TemporaryDirectory() as folder:
        work, python = Path(folder), [sys.executable, "-m"]
        lay_out(repros, count, env, Path(ready.prefix), work)
        with open_runner(env):  # so that neither side pays for a cold disk cache
            pass
        command = [
            *python,
            "paddle_repros",
            "run",
            "--repros=repros",
            *env.flags,
            "--json=out.json",
        ]
        ours = timed(f"{env.name}: paddle-repros run", command, cwd=work)
        pytest = [*python, "pytest", f"-n{CORES}", "--disable-plugin-autoload", "-pxdist.plugin"]
        xdist = timed(f"{env.name}: (a)", [*pytest, "baseline.py"], cwd=work)
        shares = ([f"issue-{n}" for n in range(core, count, CORES)] for core in range(CORES))
        sessions = [
            [*python, "nox", "-f", "baseline.py", "-s", *share] for share in shares if share
        ]
        nox = timed(f"{env.name}: (b)", *sessions, cwd=work) if with_nox else 0
        cells = json.loads((work / "cells.json").read_text())
        differing = [
            f"{cells[result['repro']]['origin']} on {env.name}"
            for result in json.loads((work / "out.json").read_text())["results"]
            if not agrees(result, (work / "verdicts" / result["repro"]).read_text())
        ]
        times = [f"{t:.1f} s" if t else "-" for t in (ours, floor(repros, env, work), xdist, nox)]
    ratios = [f"{t / ours:.1f}x" if t else "-" for t in (xdist, nox)]
    return [env.name, str(count), *times, *ratios, f"{count - len(differing)}/{count}"], differing


def hangs(repro: Repro, version: str) -> bool:
    mask = repro.issue.mask_on(version)
    return (
        mask.hang
        if mask
        else repro.issue.affects(version) and any(f.hang for f in repro.issue.failure)
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repros", type=Path, default=paths.REPROS)
    parser.add_argument("--env", action="append", help=f"default: {', '.join(RELEASES)}")
    parser.add_argument("--cells", type=int, default=250, help="repeat the repros up to this many")
    parser.add_argument("--no-nox", action="store_true", help="leave out baseline (b)")
    options = parser.parse_args()
    everything = corpus.select(options.repros)
    rows = [
        [
            "release",
            "cells",
            "ours",
            "floor",
            "(a)",
            "(b)",
            "(a)/ours",
            "(b)/ours",
            "agree",
            "hangs apart",
        ]
    ]
    differing = []
    for env in select(names=options.env or RELEASES):
        version = str(env.version)
        applicable = [
            r for r in everything if version in r.issue.applies and "cpu" in r.issue.devices
        ]
        hanging = [repro for repro in applicable if hangs(repro, version)]
        if repros := [repro for repro in applicable if repro not in hanging]:
            row, different = measure(
                repros, max(options.cells, len(repros)), env, not options.no_nox
            )
            rows.append([*row, f"{len(hanging)} ({sum(r.issue.timeout for r in hanging):g} s)"])
            differing += different
    print(f"{CORES} cores\n{columns(rows)}")
    for cell in dict.fromkeys(differing):
        print(f"differs from plain Python: {cell}")
    return bool(differing)


if __name__ == "__main__":
    sys.exit(main())
