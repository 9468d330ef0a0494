"""The one harness install that every nox session shares. It needs only nox and pip."""

import fcntl
import hashlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import nox

from paddle_repros.nox_sessions import launch

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".nox" / "harness"
PYTHON = str(VENV / "bin" / "python")


def _install(session: nox.Session, dev: bool) -> None:
    """Install once, and again only if pyproject.toml changes or the checkout moves."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    stamp = VENV / f"{wanted}-{'dev' if dev else 'base'}"
    VENV.parent.mkdir(exist_ok=True)
    with (VENV.parent / "harness.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if stamp.exists() and os.path.exists(PYTHON):
            return
        if not os.path.exists(PYTHON):
            session.run(sys.executable, "-m", "venv", "--clear", str(VENV))
        target = f"{ROOT}[dev]" if dev else str(ROOT)
        session.run(PYTHON, "-m", "pip", "install", "--editable", target, silent=True)
        stamp.touch()
        (VENV / f"{wanted}-base").touch()


def run(session: nox.Session, args: Sequence[str], dev: bool = False) -> None:
    """Run `python -m ARGS` in the shared install."""
    _install(session, dev)
    launch(session, args, PYTHON)
