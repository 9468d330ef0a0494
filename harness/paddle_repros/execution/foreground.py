"""Running one repro on the caller's terminal."""

import os
import tempfile
from pathlib import Path
from typing import Literal

import msgspec

from paddle_repros.envs import backends
from paddle_repros.execution.runner import Script, as_sent, variables_of
from paddle_repros.model.build import Env

Under = Literal["python", "pdb", "gdb", "shell"]
_FOR_GDB = ("PATH", "HOME", "TERM", "LANG", "DEBUGINFOD_URLS")


def run(script: Script, env: Env, under: Under) -> int:
    """The exit status, as a shell would give it. There is no limit on time or memory."""
    with backends.enter(env) as place, tempfile.TemporaryDirectory() as folder:
        order = {
            "name": script.repro.name,
            "script": as_sent(script),
            "env": variables_of(script.repro, place),
            "under": under,
            "caller": {name: os.environ[name] for name in _FOR_GDB if name in os.environ},
        }
        path = Path(folder, "order.json")
        path.write_bytes(msgspec.json.encode(order))
        path.chmod(0o644)  # for an image's own user
        return place.in_foreground(path)
