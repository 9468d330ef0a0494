"""All that the site shows."""

from dataclasses import dataclass
from pathlib import Path

from paddle_repros.rules import apis
from paddle_repros.storage import probe_records, uses
from paddle_repros.storage.probe_records import Probed
from paddle_repros.storage.suite import Suite
from paddle_repros.triage.clues import Clues
from paddle_repros.workflows.matching import index_of
from paddle_repros.workflows.overview import Overview, overview


@dataclass(frozen=True)
class Publication:
    overview: Overview
    clues: dict[str, Clues]
    calls: dict[str, list[str]]
    """The APIs of each repro."""
    aliases: dict[str, str]
    """From a name in lower case and without underscores, to the one that it is known by."""
    probed: dict[str, Probed]


def publication(suite: Suite, history: Path | None = None) -> Publication:
    known = overview(suite, history)
    repros = [row.repro for row in known.rows]
    calls = {
        r.name: [*(t.api for t in r.issue.trigger), *sorted(apis.written(r.script)[0])]
        for r in repros
    }
    names = {name.rpartition(".")[2] for one in uses.signatures() for name in one.names}
    flat = {name.lower().replace("_", ""): apis.key(name).name for name in sorted(names)}
    found = (
        (env.name, probe_records.read(root, env.name))
        for root in suite.roots
        for env in known.releases
    )
    aliases = {name: key for name, key in flat.items() if name != key}
    return Publication(known, index_of(repros), calls, aliases, {n: one for n, one in found if one})
