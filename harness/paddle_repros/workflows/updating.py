"""Metadata against recorded results: `update` redraws it, and `check` only compares."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from paddle_repros.envs import matrix, selection
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import Workers
from paddle_repros.model.errors import Exit
from paddle_repros.model.repro import Issue, Repro
from paddle_repros.model.result import Outcome, Result
from paddle_repros.rules.expectations import unrun
from paddle_repros.rules.timeline import measured, redraw, turns
from paddle_repros.storage import folders
from paddle_repros.storage.metadata_text import rewrite_ranges
from paddle_repros.storage.suite import Suite
from paddle_repros.workflows.recorded import evidence_in, recorded, shipped
from paddle_repros.workflows.recording import run_and_record


@dataclass(frozen=True)
class Updated:
    total: int
    changed: dict[str, tuple[Issue, Issue]] = field(default_factory=dict)
    unmeasured: list[str] = field(default_factory=list)
    unconfirmed: dict[str, list[str]] = field(default_factory=dict)

    @property
    def status(self) -> Exit:
        return (
            Exit.NO_EVIDENCE if self.unmeasured or self.unconfirmed or not self.total else Exit.OK
        )


@dataclass(frozen=True)
class Checked:
    total: int
    disagreeing: list[Result] = field(default_factory=list)
    lacking: dict[str, list[str]] = field(default_factory=dict)

    @property
    def status(self) -> Exit:
        if self.disagreeing:
            return Exit.SURPRISE
        return Exit.NO_EVIDENCE if self.lacking or not self.total else Exit.OK


def update(
    suite: Suite, repros: Sequence[str] = (), *, jobs: int | None = None, partial: bool = False
) -> Updated:
    """Rewrite `affected` and `unknown` from recorded results, confirming each boundary."""
    chosen = {repro.name: repro for repro in suite.select(repros)}
    results = _confirmed(chosen, Workers(jobs, partial=partial))
    done, releases = Updated(len(chosen)), [env.name for env in matrix.releases()]
    for name, repro in chosen.items():
        evidence, issue = evidence_in(results[name]), repro.issue
        seen = measured(evidence)
        if not seen:
            done.unmeasured.append(name)
        elif doubtful := _unconfirmed(results[name]):
            done.unconfirmed[name] = sorted(doubtful)
        elif any(_is_news(issue, version, present) for version, present in seen.items()):
            done.changed[name] = issue, redraw(issue, evidence, releases)
            rewrite_ranges(repro, done.changed[name][1])
    return done


def _is_news(issue: Issue, version: str, present: bool) -> bool:
    unknown = any(version in span for span in issue.unknown_spans())
    return unknown or issue.affects(version) != present


def _unconfirmed(results: Mapping[str, Result]) -> set[str]:
    """The releases on either side of a boundary that only a fork has shown."""
    return {name for turn in turns(evidence_in(results)) for name in turn if results[name].forked}


def _confirmed(repros: dict[str, Repro], workers: Workers) -> dict[str, dict[str, Result]]:
    """A new process may move a boundary, so go on until none moves or a cell cannot be run."""
    results = {name: recorded(repro) for name, repro in repros.items()}
    tried: set[tuple[str, str]] = set()
    while cells := {(n, env) for n, own in results.items() for env in _unconfirmed(own)} - tried:
        tried |= cells
        names, wanted = {name for name, _ in cells}, {env for _, env in cells}
        with selection.resolved([env for n, (env, _) in shipped().items() if n in wanted]) as envs:
            plan = Plan(
                [repros[n] for n in repros if n in names], envs, True, only=frozenset(cells)
            )
            complete = all(result.outcome.ran for result in run_and_record(plan, workers))
        for name, repro in repros.items():  # any may have been edited meanwhile
            repros[name] = folders.load(Path(repro.folder), Path(repro.root))
            if name in names or repros[name] != repro:
                results[name] = recorded(repros[name])
        if not complete:
            break
    return results


def check(suite: Suite, repros: Sequence[str] = ()) -> Checked:
    """Whether a current result bears out the metadata, on each release that is not `unknown`."""
    chosen, releases = suite.select(repros), matrix.releases()
    done = Checked(len(chosen))
    for repro in chosen:
        results = recorded(repro)
        done.disagreeing.extend(result for result in results.values() if result.surprise)
        claims = ((env.name, unrun(repro, env).expected) for env in releases)
        claimed = (name for name, claim in claims if claim not in (None, Outcome.NOT_APPLICABLE))
        if missing := [version for version in claimed if version not in results]:
            done.lacking[repro.name] = missing
    return done
