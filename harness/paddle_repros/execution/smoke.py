"""Opening an environment: it counts only once it has run an operator and said what it is."""

import contextlib
import threading
from collections.abc import Iterator

import msgspec

from paddle_repros.envs import backends, cache
from paddle_repros.envs.backends.base import Place
from paddle_repros.execution.runner import Runner, Script
from paddle_repros.model.build import Build, Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.observation import Ending
from paddle_repros.model.progress import log
from paddle_repros.model.repro import digest_of, untracked
from paddle_repros.model.versions import NEWEST, is_final, release
from paddle_repros.rules.forking import Opening
from paddle_repros.storage import paths


class _Found(Build, frozen=True):
    reports: str = ""
    path: str = ""
    installed: tuple[str, ...] = ()


@contextlib.contextmanager
def open_runner(
    env: Env, opening: Opening | None = None, stop: threading.Event | None = None
) -> Iterator[tuple[Runner, Build]]:
    """Raises Unavailable. `opening` is the first script's, so that Paddle is imported once."""
    with backends.enter(env) as place, contextlib.closing(Runner(place, stop)) as runner:
        try:
            found = _smoke_test(runner, env, opening)
        except Unavailable:
            if place.prefix is None:
                raise
            runner.close()
            cache.drop_bytecode(place.prefix)
            found = _smoke_test(runner, env, opening)
        _check_version(env, found)
        runner.paddle = found.path
        log.debug("%s: imported %s", env.name, found.path)
        yield runner, _build(env, place, found)


def _smoke_test(runner: Runner, env: Env, opening: Opening | None) -> _Found:
    smoke = untracked("smoke", (paths.AGENT / "smoke.py").read_text(), timeout=120)
    seen = runner.observe(Script(smoke, (str(env.max_capability or "inf"),)), opening)
    _, found, rest = seen.output.rpartition("\nBUILD ")
    if not found:
        tail = "" if seen.ending == Ending.EXCEPTION else f": {seen.output.strip()[-300:]}"
        raise Unavailable(f"it failed its smoke test: {seen}{tail}")
    return msgspec.json.decode(rest.partition("\n")[0], type=_Found)


def _check_version(env: Env, found: _Found) -> None:
    claims = [found.version]
    # A nightly's module may name any version, and some releases' modules say 0.0.0.
    if is_final(found.version) and release(found.reports) != NEWEST:
        claims.append(found.reports)
    wanted = env.version or found.version
    for claim in claims:
        if release(claim) != release(wanted):
            raise Unavailable(f"it should be Paddle {wanted}, but {claim} was imported")


def _build(env: Env, place: Place, found: _Found) -> Build:
    """A lock pins every byte. Anything else is known only by what turned out to be there."""
    seen = (place.sha256, found.commit, found.python, found.installed, place.surroundings)
    identity = env.digest if env.lock else digest_of((seen, env.device))
    return Build(
        found.package, found.version, found.python, found.commit, place.sha256, found.gpu, identity
    )
