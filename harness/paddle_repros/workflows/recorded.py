"""What the store says of a repro on named environments."""

import functools
from collections import defaultdict
from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from paddle_repros.envs import selection
from paddle_repros.model.build import Env
from paddle_repros.model.record import Record
from paddle_repros.model.repro import Device, Repro
from paddle_repros.model.result import Evidence, Outcome, Result
from paddle_repros.rules.expectations import assess
from paddle_repros.rules.records import from_record
from paddle_repros.storage import results as store

Digests = Mapping[str, tuple[Env, str]]
"""Environments by name, each with its digest, which is slow to work out for every repro."""


@functools.cache
def shipped() -> Digests:
    return {name: (env, env.digest) for name, env in selection.fixed().items()}


def recorded(
    repro: Repro, envs: Digests | None = None, records: list[Record] | None = None
) -> dict[str, Result]:
    """By environment: what this very script showed on today's build, where it applies.

    An address that has served several builds has a result only if it is known which it serves now.
    """
    asked: defaultdict[str, list[Record]] = defaultdict(list)
    for record in store.current(repro) if records is None else records:
        asked[record.env_digest].append(record)
    found = {}
    for name, (env, digest) in (shipped() if envs is None else envs).items():
        fetched = env.fetched_sha256
        own = [r for r in asked.get(digest, ()) if not fetched or r.build.sha256 == fetched]
        if len(own) == 1:
            result = replace(from_record(own[0], repro.name), env=name)
            result = assess(result, repro.issue, own[0].build.version, env.device)
            if result.expected != Outcome.NOT_APPLICABLE:
                found[name] = result
    return found


def of_other_builds(repro: Repro, records: Iterable[Record]) -> dict[str, Result]:
    """By identity: those of supplied builds, which no shipped environment asks for."""
    found, digests = {}, {digest for _, digest in shipped().values()}
    for record in records:
        if record.env_digest not in digests and (record.build.origin or record.build.dependencies):
            device = Device.GPU if record.build.gpu else Device.CPU
            result = from_record(record, repro.name)
            found[record.build.identity] = assess(result, repro.issue, record.build.version, device)
    return found


def evidence_in(results: Mapping[str, Result]) -> dict[str, Evidence]:
    """From each release's CPU environment, which is the one that bears the release's name."""
    return {name: r.evidence for name, r in results.items() if name == shipped()[name][0].version}
