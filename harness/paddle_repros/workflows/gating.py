"""The release gate."""

import datetime
import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace
from packaging.version import Version

from paddle_repros.envs import selection
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import Workers, run_plan
from paddle_repros.model.build import Build, Env
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.repro import Repro
from paddle_repros.model.result import Result
from paddle_repros.model.versions import Release, release
from paddle_repros.model.waiver import Waiver
from paddle_repros.rules.change import Change, change
from paddle_repros.rules.gate import Finding, finding, verdict
from paddle_repros.storage import waivers as waiver_files
from paddle_repros.storage.suite import Suite, listed
from paddle_repros.workflows.running import Location, Locations, Names

_BASELINE_TRIES = 8
_Key = tuple[str, str]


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
    older: set[str]
    """Candidates that came before their baseline."""

    @property
    def status(self) -> Exit:
        return verdict(self.findings) or (Exit.NO_EVIDENCE if self.swapped else Exit.OK)

    @property
    def swapped(self) -> set[str]:
        """Candidates that are older than their baseline, and yet get right what it does not."""
        gains = (f for f in self.findings if f.change in (Change.FIXED, Change.RECOVERED))
        return {found.candidate for found in gains} & self.older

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
        plan = Plan(chosen, envs, fresh=True)
        cell = {(result.repro, result.env): result for result in run_plan(plan, workers)}
        cell |= _baselines_at_their_worst(plan, pairs, cell, workers)
    results = list(cell.values())
    builds: dict[str, Build | None] = dict.fromkeys(env.name for env in envs)
    builds |= {result.env: result.build for result in results if result.build}
    for new, old in pairs:  # an image's bytes are known only now
        _refuse_twins(
            new, old, *(b.sha256 if b else None for b in (builds[new.name], builds[old.name]))
        )
    today = datetime.datetime.now(datetime.UTC).date()
    findings = [
        finding(cell[repro.name, new.name], cell[repro.name, old.name], repro.issue, granted, today)
        for new, old in pairs
        for repro in chosen
    ]
    expired, names = [w for w in granted if w.expires < today], {repro.name for repro in chosen}
    older = {new.name for new, old in pairs if _age(new, builds) < _age(old, builds)}
    unselected = [name for name in suite.names() if name not in names]
    return Gate(findings, results, chosen, builds, expired, suite.drafts(), unselected, older)


def _age(env: Env, builds: Mapping[str, Build | None]) -> tuple[Release, Version, bool]:
    """Of two builds with one version, a supplied one is taken to be a patch of the locked one."""
    version = build.version if (build := builds[env.name]) else "0.0.0"
    return release(version), Version(version), env.lock is None


def _baselines_at_their_worst(
    plan: Plan, pairs: list[tuple[Env, Env]], cell: Mapping[_Key, Result], workers: Workers
) -> dict[_Key, Result]:
    """A bug that reads stray memory may raise on one run and crash on the next, on any build."""
    sides = (
        (cell[r.name, new.name], cell[r.name, old.name]) for new, old in pairs for r in plan.repros
    )
    doubted = frozenset(
        (old.repro, old.env)
        for new, old in sides
        if new.shows_bug and old.shows_bug and change(old, new) == Change.WORSE
    )
    again = run_plan(replace(plan, only=doubted, repeat=_BASELINE_TRIES), workers)
    return {(result.repro, result.env): result for result in again if result.shows_bug}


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
