"""The local back end: the agent is a child process."""

import contextlib
import functools
import os
import select
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from paddle_repros.envs import install, interpreters
from paddle_repros.envs.backends.base import (
    START,
    Place,
    agent_variables,
    check_gpu_driver,
    wait_for,
)
from paddle_repros.envs.extras import Extras, Installation
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Device


class LocalChannel:
    def __init__(self, python: Path, variables: dict[str, str]) -> None:
        try:
            # Its own session keeps Ctrl-C from it. It ends when its input closes, which also
            # covers a harness that is killed.
            self._process = subprocess.Popen(
                [python, START, tempfile.gettempdir()],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env=variables,
                cwd="/",
                start_new_session=True,
            )
        except OSError as error:
            raise Unavailable(f"cannot start {python}: {error.strerror}") from None

    def send(self, data: bytes) -> None:
        assert self._process.stdin
        self._process.stdin.write(data)
        self._process.stdin.flush()

    def receive(self, seconds: float) -> bytes | None:
        assert self._process.stdout
        ready = select.select([self._process.stdout], [], [], seconds)[0]
        return os.read(self._process.stdout.fileno(), 1 << 20) if ready else None

    def close(self) -> str:
        try:
            errors = self._process.communicate(timeout=10)[1]
        except subprocess.TimeoutExpired:
            self._process.terminate()
            errors = self._process.communicate()[1]
        return errors.decode(errors="replace")


def _in_foreground(python: Path, variables: dict[str, str], order: Path) -> int:
    return wait_for([str(python), str(START), tempfile.gettempdir(), str(order)], variables)


@contextlib.contextmanager
def enter(env: Env) -> Iterator[Place]:
    if env.device == Device.GPU:
        check_gpu_driver()
    with contextlib.ExitStack() as stack:
        if env.interpreter:
            prefix, python, sha256 = None, Path(env.interpreter), str(env.sha256)
            variables = interpreters.variables(env, agent_variables(env, None))
            extras = Extras(env, interpreters.installation(env), stack)
        else:
            ready = stack.enter_context(install.use(env))
            prefix, sha256 = Path(ready.prefix), ready.sha256
            python, variables = prefix / "bin/python", agent_variables(env, prefix)
            extras = Extras(env, Installation.at(prefix), stack)
        start = functools.partial(LocalChannel, python, variables)
        in_foreground = functools.partial(_in_foreground, python, variables)
        yield Place(start, sha256, extras, in_foreground, prefix=prefix)
