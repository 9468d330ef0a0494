"""`paddle-repros gate`."""

import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import InputError

if TYPE_CHECKING:
    from paddle_repros.core.gate import Waiver


def gate(
    candidate: Annotated[
        list[str], Option(metavar="BUILD", help="An environment's name, a wheel or an image:tag.")
    ],
    baseline: Annotated[
        list[str], Option(metavar="BUILD", help="Repeat both options to gate several pairs.")
    ],
    issues: options.Issues = None,
    repros: options.Repros = paths.REPROS,
    matrix: options.Matrix = None,
    source: options.Sources = None,
    waivers: Annotated[Path | None, Option(metavar="FILE", help="Accepted blockers.")] = None,
    jobs: options.Jobs = None,
    json: options.Json = None,
    markdown: options.Markdown = None,
    junit: options.Junit = None,
) -> int:
    """Block a candidate that breaks what the baseline got right."""
    from msgspec.structs import replace

    from paddle_repros import corpus, files
    from paddle_repros.core.gate import findings, verdict
    from paddle_repros.envs.selection import builds
    from paddle_repros.running.cells import Plan
    from paddle_repros.running.session import Workers, run_plan
    from paddle_repros.tracking.gate_report import GateReport

    if len(candidate) != len(baseline):
        raise InputError("give one --baseline for each --candidate")
    files.check_writable(json, markdown, junit)
    # A workaround has no bearing on the verdict.
    chosen = [
        replace(repro, issue=replace(repro.issue, workaround=None))
        for repro in corpus.select(repros, issues or ())
    ]
    granted = _read_waivers(waivers, corpus.names_in(repros)) if waivers else []
    envs = builds([*candidate, *baseline], matrix, source or ())
    sides = list(zip(envs[: len(candidate)], envs[len(candidate) :], strict=True))
    for new, old in sides:
        if new.device != old.device:
            raise InputError(f"{new.name} runs on {new.device}, but {old.name} on {old.device}")

    results = run_plan(Plan(chosen, envs, fresh=True), Workers(jobs))
    cell = {(result.repro, result.env): result for result in results}
    pairs = [(cell[r.name, new.name], cell[r.name, old.name]) for new, old in sides for r in chosen]
    today = datetime.datetime.now(datetime.UTC).date()
    report = GateReport(
        findings(pairs, granted, today),
        {repro.name: repro.issue for repro in chosen},
        {env.name: "not run" for env in envs}
        | {r.env: f"{r.build}, sha256 {r.build.sha256[:12]}" for r in results if r.build},
        [waiver for waiver in granted if waiver.expires < today],
    )
    if json:
        document = {"verdict": report.verdict, "findings": report.findings, "results": results}
        files.write_json(json, document)
    if markdown:
        files.write_text(markdown, report.markdown())
    if junit:
        files.write_text(junit, report.junit())
    print(report.text())
    return verdict(report.findings)


def _read_waivers(path: Path, known: list[str]) -> "list[Waiver]":
    from msgspec.structs import replace

    from paddle_repros.core.gate import Waivers
    from paddle_repros.corpus import folder_name
    from paddle_repros.files import read_toml

    waivers = [replace(w, repro=folder_name(str(w.repro))) for w in read_toml(path, Waivers).waiver]
    for waiver in waivers:
        if waiver.repro not in known:
            raise InputError(f"{path}: waives {waiver.repro!r}, which is not a repro")
    return waivers
