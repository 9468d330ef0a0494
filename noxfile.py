"""Sessions. Arguments after `--` go to the command, as in `nox -s matrix -- --matrix releases`."""

import runpy
from pathlib import Path

import nox

ROOT = Path(__file__).parent
run = runpy.run_path(str(ROOT / "harness" / "nox_support.py"))["run"]

nox.options.default_venv_backend = "none"
nox.options.sessions = ["matrix"]


@nox.session
def matrix(session: nox.Session) -> None:
    """Run every repro on the default matrix."""
    run(session, "paddle_repros", "run", *session.posargs)


@nox.session
def nightly(session: nox.Session) -> None:
    """Run dev and the newest release, and report what changed since the last night."""
    run(session, "paddle_repros", "nightly", *session.posargs)


@nox.session
def gate(session: nox.Session) -> None:
    """Compare a candidate with a baseline: -- --candidate BUILD --baseline BUILD."""
    run(session, "paddle_repros", "gate", *session.posargs)


@nox.session
def report(session: nox.Session) -> None:
    """Build the site in build/site."""
    run(session, "paddle_repros", "report", "--out", "build/site", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Time the harness against a process for each repro."""
    run(session, "benchmarks.compare", *session.posargs, dev=True)


@nox.session
def tests(session: nox.Session) -> None:
    """Test the harness, on real Paddle too."""
    run(session, "pytest", *session.posargs, dev=True)


@nox.session
def lint(session: nox.Session) -> None:
    """Run ruff on all code and mypy on the source."""
    run(session, "ruff", "check", dev=True)
    run(session, "ruff", "format", "--check", dev=True)
    run(session, "mypy", dev=True)


def repro(session: nox.Session) -> None:
    """Run this repro on the default matrix, and on a release that has the bug."""
    options = session.posargs or ["--affected"]
    run(session, "paddle_repros", "run", session.name.removeprefix("repro-"), *options)


for metadata in sorted(ROOT.glob("repros/*/issue.toml")):
    nox.session(name=f"repro-{metadata.parent.name}")(repro)
