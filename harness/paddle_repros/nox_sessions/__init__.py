"""nox sessions for a suite. It needs only nox, so a noxfile can load it before anything else."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence

import nox

from paddle_repros.storage import discovery

__all__ = ["add_sessions"]

Launch = Callable[[nox.Session, Sequence[str]], None]


def launch(session: nox.Session, args: Sequence[str], python: str = sys.executable) -> None:
    """Run `python -m ARGS`."""
    variables = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    # Not session.run: it logs its arguments, which may hold a password, and it cuts short the
    # harness's own handling of Ctrl-C.
    with subprocess.Popen([python, "-m", *args], env=variables) as process:
        try:
            process.wait()
        except KeyboardInterrupt:
            process.wait()
            raise
    if process.returncode:
        session.error(f"{args[0]} exited with status {process.returncode}")


def add_sessions(*folders: str | os.PathLike[str], launch: Launch = launch) -> None:
    """Add a session for each main command, and `repro-NAME` for each repro in `folders`.

    The folders are as for `--repros`. A session's own `--repros` or `--out` replaces ours.
    """

    suite = [f"--repros={os.fspath(folder)}" for folder in folders]

    def add(name: str, doc: str, *args: str, default: Sequence[str] = ()) -> None:
        def run(session: nox.Session) -> None:
            given = {arg.partition("=")[0] for arg in session.posargs if arg.startswith("--")}
            ours = [arg for arg in (*args, *suite) if arg.partition("=")[0] not in given]
            launch(session, ["paddle_repros", *ours, *(session.posargs or default)])

        run.__doc__ = doc
        nox.session(name=name, python=False)(run)

    add("matrix", "Run every repro on the default matrix.", "run")
    add("nightly", "Run dev and the newest release, and report what changed.", "nightly")
    add("gate", "Compare two builds: -- --candidate BUILD --baseline BUILD.", "gate")
    add("compare", "Probe two builds: -- --candidate BUILD --baseline BUILD.", "compare")
    add("probe", "Probe the newest release against itself.", "probe")
    add("debug", "Run one repro in the foreground: -- REPRO [--pdb | --gdb | --shell].", "debug")
    add("report", "Build the site in build/site.", "report", "--out=build/site")
    doc = "Run this repro on the default matrix, and on a release that has the bug."
    for folder in folders:
        for found in discovery.find(discovery.root_of(folder)):
            if found.state != discovery.State.DRAFT:
                name = found.folder.name
                add(f"repro-{name}", doc, "run", name, default=["--affected"])
