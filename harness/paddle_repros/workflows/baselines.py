"""A baseline's results, kept from one gate to the next on the same machine."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.build import Env
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Repro, digest_of
from paddle_repros.model.result import Outcome, Result
from paddle_repros.storage import kept

_Results = dict[str, Result]


def _label(identity: str) -> str:
    return digest_of((identity, kept.harness()))


def _key(repro: Repro) -> str:
    return digest_of((repro.digest, repro.issue))


def recall(env: Env, repros: Sequence[Repro]) -> list[Result]:
    """The build is opened even so: one that no longer works is no baseline."""
    try:
        with open_runner(env) as (_, build):
            known = kept.read("results", _label(build.identity), _Results) or {}
    except (Unavailable, OSError):
        return []
    found = ((repro, known.get(_key(repro))) for repro in repros)
    return [replace(r, repro=repro.name, env=env.name, recorded=True) for repro, r in found if r]


def keep(results: Iterable[Result], repros: Sequence[Repro]) -> None:
    """Of one build. Only what went as issue.toml expects, and so can be taken to go so again."""
    keys = {r.name: _key(r) for r in repros if not (r.floating or r.issue.flaky)}
    steady = [
        result
        for result in results
        if result.repro in keys and result.outcome == result.expected and not result.surprise
    ]
    new = {
        keys[r.repro]: r for r in steady if r.outcome != Outcome.NOT_APPLICABLE and not r.recorded
    }
    if build := next((result.build for result in new.values()), None):
        label = _label(build.identity)
        kept.write("results", label, (kept.read("results", label, _Results) or {}) | new)
