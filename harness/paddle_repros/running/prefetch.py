"""Installing the next environment while this one runs."""

import contextlib
import threading
from collections.abc import Sequence

from paddle_repros.core.builds import Env
from paddle_repros.errors import Unavailable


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
    from paddle_repros.envs import cache, install

    if env.problem or env.image or env.base_image or env.device == "gpu":
        return  # it may prove unavailable for want of an engine or a device
    # A failure is met again, and reported, by the first cell that needs the environment.
    with contextlib.suppress(Unavailable, cache.NoRoom, OSError):
        if not cache.is_being_built(install.cache_key(env)):
            with install.use(env, wait=False):
                pass
