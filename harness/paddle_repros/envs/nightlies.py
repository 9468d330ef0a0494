"""Which wheels on a nightly index are an environment's, in the order in which they were built."""

import datetime
from typing import NamedTuple

from packaging.version import Version

from paddle_repros.envs import index
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Device
from paddle_repros.model.versions import built_on, release


class Nightly(NamedTuple):
    version: Version
    date: datetime.date
    url: str


def offered(env: Env) -> list[Nightly]:
    """develop's are `.devDATE` and a release branch's `.postDATE`. A page may mix devices."""
    best: dict[Version, index.Wheel] = {}
    last_built_first = index.wheels(str(env.index), env.project)[::-1]
    for wheel in sorted(last_built_first, key=lambda one: _distance(one, env)):
        if wheel.is_for_gpu == (env.device == Device.GPU):
            best.setdefault(wheel.version, wheel)
    found = [
        Nightly(version, date, wheel.url)
        for version, wheel in best.items()
        if (date := built_on(version)) and version.is_devrelease == (env.branch == "develop")
    ]
    if env.branch == "release":  # an older branch may still be built
        last = max((one.version.release for one in found), default=None)
        found = [one for one in found if one.version.release == last]
    return sorted(found, key=lambda one: (one.date, one.version))


def _distance(wheel: index.Wheel, env: Env) -> tuple[bool, float]:
    """The entry's own Python if there is a wheel for it, or else the next newer."""
    gap = release(wheel.python)[1] - release(str(env.python))[1]
    return gap < 0, abs(gap)


def newest(env: Env, today: datetime.date) -> Nightly:
    """East of UTC it may be tomorrow."""
    built = [one for one in offered(env) if (one.date - today).days <= 1]
    kind = f"{env.device.upper()} wheel of {env.project} from the {env.branch} branch"
    if not built:
        raise Unavailable(f"{env.index} has no dated Linux {kind}")
    return built[-1]
