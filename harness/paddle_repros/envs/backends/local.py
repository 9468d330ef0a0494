"""The local back end: the agent is a child process."""

import contextlib
import functools
import os
import select
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from paddle_repros.envs import install
from paddle_repros.envs.backends.base import START, Place, agent_variables, check_gpu_driver
from paddle_repros.envs.extras import Extras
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


@contextlib.contextmanager
def enter(env: Env) -> Iterator[Place]:
    if env.device == Device.GPU:
        check_gpu_driver()
    with install.use(env) as ready, contextlib.ExitStack() as stack:
        prefix = Path(ready.prefix)
        yield Place(
            functools.partial(LocalChannel, prefix / "bin/python", agent_variables(env, prefix)),
            ready.sha256,
            Extras(env, prefix, stack),
            prefix=prefix,
        )
