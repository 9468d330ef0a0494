"""Running an installer, with its failure as the reason for `unavailable`."""

import os
import subprocess
from collections.abc import Sequence

from paddle_repros.errors import Unavailable, redact

# The user's proxies, certificates and mirrors carry over; settings that would change what is
# installed, or where, do not.
_STEERING = ("PYTHON", "PIP_", "UV_", "VIRTUAL_ENV", "CONDA_")
_NETWORK = ("INDEX", "CERT", "TIMEOUT", "PROXY", "TLS", "RETRIES", "OFFLINE", "_HOST")


def run_tool(what: str, command: Sequence[str], stdin: str = "") -> str:
    variables = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith(_STEERING) or any(word in name for word in _NETWORK)
    }
    variables["PYTHONNOUSERSITE"] = "1"
    done = subprocess.run(
        command, input=stdin, capture_output=True, text=True, errors="replace", env=variables
    )
    if done.returncode:
        raise Unavailable(f"{what} failed: {' '.join(redact(done.stderr).split())[-800:]}")
    return done.stdout
