"""From command-line options to the environments of a run."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from paddle_repros import paths
from paddle_repros.core.builds import Env
from paddle_repros.core.metadata import Repro
from paddle_repros.core.outcomes import Outcome, expected_outcome
from paddle_repros.core.versions import release
from paddle_repros.envs import matrix, supplied
from paddle_repros.errors import InputError


def unresolved(
    matrix_name: str | None = None,
    names: Sequence[str] = (),
    wheels: Sequence[str] = (),
    images: Sequence[str] = (),
    sources: Sequence[str] = (),
) -> list[Env]:
    """Wheels and images replace the default matrix, and add to any other choice."""
    overrides = _overrides(sources)
    if not (matrix_name or names or wheels or images):
        names = list(overrides)
    listed = (
        matrix.choose(matrix_name, names) if matrix_name or names or not (wheels or images) else []
    )
    envs = [_take(entry, overrides) for entry in listed]
    _check_used(overrides)
    return _checked([*envs, *map(supplied.from_wheel, wheels), *map(supplied.from_image, images)])


def select(
    matrix_name: str | None = None,
    names: Sequence[str] = (),
    wheels: Sequence[str] = (),
    images: Sequence[str] = (),
    sources: Sequence[str] = (),
) -> list[Env]:
    """All input is checked before the first index is asked or wheel fetched."""
    return list(map(supplied.resolve, unresolved(matrix_name, names, wheels, images, sources)))


def with_affected(envs: Sequence[Env], repros: Sequence[Repro]) -> list[Env]:
    """Add, for each bug that none of `envs` should show, the newest release that should."""

    def shows(env: Env, repro: Repro) -> bool:
        return expected_outcome(repro.issue, env.version, env.device) == Outcome.REPRODUCED

    chosen = list(envs)
    for repro in repros:
        if not any(shows(env, repro) for env in chosen):
            showing = [env.name for env in matrix.releases() if shows(env, repro)]
            chosen += select(names=showing[-1:]) if showing else []
    return sorted(chosen, key=lambda env: release(env.version or "0.0.0"))


def builds(typed: Sequence[str], matrix_name: str | None, sources: Sequence[str] = ()) -> list[Env]:
    """One environment for each BUILD, which is an environment's name, a wheel or an image."""
    overrides = _overrides(sources)

    def one(text: str) -> Env:
        if supplied.is_wheel(text):
            return supplied.from_wheel(text)
        if ":" in text:
            return supplied.from_image(text)
        return _take(matrix.choose(matrix_name, [text])[0], overrides)

    envs = [one(text) for text in typed]
    _check_used(overrides)
    return list(map(supplied.resolve, _checked(envs)))


def _overrides(sources: Sequence[str]) -> dict[str, str]:
    pairs = [source.partition("=") for source in sources]
    if any(not source or "/" in name for name, _, source in pairs):
        raise InputError("--source: write it as NAME=WHEEL, NAME=INDEX or NAME=IMAGE")
    return {name: source for name, _, source in pairs}


def _take(listed: matrix.Listed, overrides: dict[str, str]) -> Env:
    """An override is used up, so a gate's baseline of the same name stays the real build."""
    if listed.env.name in overrides:
        return supplied.redirected(listed.env, overrides.pop(listed.env.name))
    return matrix.with_lock(listed)


def _check_used(overrides: dict[str, str]) -> None:
    for name in overrides:
        raise InputError(f"--source {name}=...: no selected environment has that name")


def _checked(envs: Sequence[Env]) -> list[Env]:
    paths.cache_cap()
    taken: Counter[str] = Counter()
    named = []
    for env in map(supplied.check, envs):
        taken[env.name] += 1
        count = taken[env.name]
        named.append(env if count == 1 else replace(env, name=f"{env.name}-{count}"))
    return named
