"""Where an agent runs. A back end is a module with `enter(env)`, which holds a `Place` ready."""

import contextlib
import importlib
from collections.abc import Iterator

from paddle_repros.envs.backends.base import HostLacks, Place, check_platform
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable


@contextlib.contextmanager
def enter(env: Env) -> Iterator[Place]:
    if env.problem:
        raise Unavailable(env.problem)
    check_platform()
    name = "container" if env.image or env.base_image else "local"
    # Loaded by name: docker-py takes 60 ms to import, and most runs need no container.
    with contextlib.ExitStack() as stack:
        try:
            place = stack.enter_context(importlib.import_module(f"{__name__}.{name}").enter(env))
        except HostLacks as error:
            from paddle_repros.envs import host

            raise Unavailable(host.lacking(env) or str(error)) from None
        yield place
