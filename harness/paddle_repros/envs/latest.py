"""A release with the dependencies that `pip install` gives it today."""

import datetime

from msgspec.structs import replace

from paddle_repros.model.build import Env, Lock
from paddle_repros.storage import kept


def locked(env: Env) -> Env:
    """It is resolved once a day, and installed again only when something has moved."""
    label = f"{env.recipe}-{datetime.datetime.now(datetime.UTC).date()}"
    lock = kept.read("latest", label, Lock)
    if lock is None:
        from paddle_repros.envs import building  # py-rattler takes 60 ms to import

        lock = building.lock(env)
        kept.write("latest", label, lock)
    return replace(env, lock=lock)
