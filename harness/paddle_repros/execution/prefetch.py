"""Installing the next environment while this one runs."""

import contextlib
import threading
from collections.abc import Sequence

from paddle_repros.envs import cache, install
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Device


class Prefetcher:
    def __init__(self, envs: Sequence[Env]) -> None:
        self._envs = list(envs)
        self._thread: threading.Thread | None = None

    def after(self, current: Env) -> None:
        """Start on the next environment, unless the last one is still being installed."""
        following = self._envs[self._envs.index(current) + 1 :][:1]
        if following and not (self._thread and self._thread.is_alive()):
            self._thread = threading.Thread(target=_install, args=following, daemon=True)
            self._thread.start()

    def finish(self) -> None:
        if self._thread:
            self._thread.join()


def _install(env: Env) -> None:
    if env.problem or env.interpreter or env.image or env.base_image or env.device == Device.GPU:
        return  # there is nothing to install, or it may lack an engine or a device
    key = install.cache_key(env)
    # A failure is met again, and reported, by the first cell that needs the environment.
    with contextlib.suppress(Unavailable, cache.NoRoom, OSError):
        if not (cache.installed(key) or cache.is_being_built(key)):
            with install.use(env, wait=False):
                pass
