"""Running an installer, with its failure as the reason for `unavailable`."""

import os
import subprocess
from collections.abc import Sequence

from paddle_repros.model.build import Entry
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.progress import log
from paddle_repros.model.text import redact

SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin"
# The user's proxies, certificates and mirrors carry over; settings that would change what is
# installed, or where, do not.
_STEERING = ("PYTHON", "PIP_", "UV_", "VIRTUAL_ENV", "CONDA_")
_NETWORK = ("INDEX", "CERT", "TIMEOUT", "PROXY", "TLS", "RETRIES", "OFFLINE", "_HOST")


def needs_own_pip(entry: Entry) -> bool:
    """Whether the Python is too old for uv."""
    return entry.python in ("2.7", "3.5", "3.6")


def run_tool(what: str, command: Sequence[str], stdin: str = "", **own: str) -> str:
    variables = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(_STEERING) or any(word in name for word in _NETWORK)
    }
    variables |= {"PYTHONNOUSERSITE": "1", "PYTHONDONTWRITEBYTECODE": "1", **own}
    log.debug("running %s", " ".join(command))
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, errors="replace", env=variables
    )
    if done.returncode:
        raise Unavailable(f"{what} failed: {' '.join(redact(done.stderr).split())[-800:]}")
    return done.stdout
