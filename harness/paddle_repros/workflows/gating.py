"""The release gate."""

import datetime
import os
from dataclasses import dataclass
from pathlib import Path

from paddle_repros.envs import selection
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import Workers, run_plan
from paddle_repros.model.build import Build, Env
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Result
from paddle_repros.model.waiver import Waiver
from paddle_repros.rules.gate import Finding, finding, verdict
from paddle_repros.storage import waivers as waiver_files
from paddle_repros.storage.suite import Suite, listed
from paddle_repros.workflows.running import Location, Locations, Names


@dataclass(frozen=True)
class Gate:
    findings: list[Finding]
    """One for each repro and pair of builds."""
    results: list[Result]
    repros: list[Repro]
    builds: dict[str, Build | None]
    """None for one that never ran."""
    expired: list[Waiver]
    drafts: list[str]
    unselected: list[str]

    @property
    def status(self) -> Exit:
        return verdict(self.findings)

    @property
    def blockers(self) -> list[Finding]:
        return [found for found in self.findings if found.status == Exit.SURPRISE]


def gate(
    suite: Suite | None = None,
    repros: Names = (),
    *,
    candidate: Locations,
    baseline: Locations,
    matrix: Location | None = None,
    sources: Names = (),
    waivers: Location | None = None,
    jobs: int | None = None,
    partial: bool = False,
) -> Gate:
    """Block a candidate that breaks what the baseline got right. Each run is a new process."""
    suite, candidates, baselines = suite or Suite(), listed(candidate), listed(baseline)
    if len(candidates) != len(baselines):
        raise InputError("give one --baseline for each --candidate")
    chosen, workers = suite.select(repros), Workers(jobs, partial=partial)
    granted = waiver_files.read(Path(waivers), suite) if waivers else []
    wanted = selection.builds(candidates + baselines, os.fspath(matrix or ""), listed(sources))
    _pairs(wanted)  # before anything is fetched
    with selection.resolved(wanted) as envs:
        pairs = _pairs(envs)
        results = run_plan(Plan(chosen, envs, fresh=True), workers)
    builds: dict[str, Build | None] = dict.fromkeys(env.name for env in envs)
    builds |= {result.env: result.build for result in results if result.build}
    for new, old in pairs:  # an image's bytes are known only now
        _refuse_twins(
            new, old, *(b.sha256 if b else None for b in (builds[new.name], builds[old.name]))
        )
    cell = {(result.repro, result.env): result for result in results}
    today = datetime.datetime.now(datetime.UTC).date()
    findings = [
        finding(cell[repro.name, new.name], cell[repro.name, old.name], repro.issue, granted, today)
        for new, old in pairs
        for repro in chosen
    ]
    expired, names = [w for w in granted if w.expires < today], {repro.name for repro in chosen}
    unselected = [name for name in suite.names() if name not in names]
    return Gate(findings, results, chosen, builds, expired, suite.drafts(), unselected)


def _pairs(envs: list[Env]) -> list[tuple[Env, Env]]:
    pairs = list(zip(envs[: len(envs) // 2], envs[len(envs) // 2 :], strict=True))
    for new, old in pairs:
        if new.device != old.device:
            raise InputError(f"{new.name} runs on {new.device}, but {old.name} on {old.device}")
        _refuse_twins(new, old, new.wheel_sha256, old.wheel_sha256)
    return pairs


def _refuse_twins(new: Env, old: Env, new_hash: str | None, old_hash: str | None) -> None:
    """Two locks may differ in their dependencies alone, and that is worth comparing."""
    on_purpose = new.lock and old.lock and new.digest != old.digest
    if new_hash and new_hash == old_hash and not on_purpose:
        raise InputError(
            f"{new.name} and {old.name} are the same build (sha256 {new_hash[:12]}), "
            "so the gate could only pass"
        )
