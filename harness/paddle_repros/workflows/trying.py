"""Running a script that has no metadata yet, and keeping it as a repro."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from paddle_repros.envs import matrix, selection
from paddle_repros.execution.plan import Plan
from paddle_repros.execution.session import Workers, run_plan
from paddle_repros.model import references
from paddle_repros.model.errors import Exit, InputError
from paddle_repros.model.repro import WORKAROUND_FLAG, Repro, untracked
from paddle_repros.model.result import Result
from paddle_repros.storage import files, folders
from paddle_repros.storage.discovery import DRAFT, METADATA, SCRIPT
from paddle_repros.storage.metadata_text import as_toml
from paddle_repros.storage.suite import Suite
from paddle_repros.triage.saving import Draft, issue_from
from paddle_repros.triage.trying import without_expectations
from paddle_repros.workflows.drafting import new_folder


@dataclass(frozen=True)
class Tried:
    results: list[Result]
    saved: Path | None = None
    metadata: str = ""
    refusal: InputError | None = None
    """Why it was not saved, though every build was run."""

    @property
    def status(self) -> Exit:
        if self.refusal:
            return Exit.BAD_INPUT
        return Exit.NO_EVIDENCE if any(r.outcome.missing for r in self.results) else Exit.OK


@dataclass(frozen=True)
class Saving:
    suite: Suite
    upstream: str | None = None
    title: str | None = None
    name: str | None = None


def try_script(
    script: Path,
    choice: selection.Choice,
    *,
    timeout: float = 30,
    saving: Saving | None = None,
    jobs: int | None = None,
    partial: bool = False,
) -> Tried:
    """Run any script across builds. A folder, or a repro's own script, comes with its files."""
    path = script / SCRIPT if script.is_dir() else script
    whole = script.is_dir() or _is_in(path, DRAFT) or _is_in(path, METADATA)
    repro, tracked = _read(path, whole, timeout), _is_in(path, METADATA)
    folder = _destination(path, repro, saving) if saving else None
    with selection.resolved(selection.choose(choice)) as envs:
        ran = run_plan(Plan([repro], envs), Workers(jobs, partial=partial))
    tried = Tried([without_expectations(result, repro.script) for result in ran])
    if not (saving and folder) or tried.status != Exit.OK:
        return tried
    try:
        if whole and (_is_in(path, METADATA) != tracked or _read(path, whole, timeout) != repro):
            raise InputError(f"not saved: {path.parent} was edited while it ran; try it again")
        metadata = _save(path, repro, folder, _draft(path, saving), tried.results, whole)
    except InputError as error:
        return Tried(tried.results, refusal=error)
    return Tried(tried.results, folder / METADATA, metadata)


def _is_in(script: Path, marker: str) -> bool:
    return script.name == SCRIPT and (script.parent / marker).exists()


def _read(path: Path, whole: bool, timeout: float) -> Repro:
    repro = untracked(path.name, files.read_input(path), timeout)
    if _is_in(path, METADATA):  # what it needs in order to run, and nothing that it expects
        known = folders.load(path.parent)
        needs = {
            key: getattr(known.issue, key) for key in ("env", "packages", "python", "producer")
        }
        return replace(
            known, name=repro.name, script=repro.script, issue=replace(repro.issue, **needs)
        )
    return replace(repro, files=folders.files_in(path.parent)) if whole else repro


def _draft(script: Path, saving: Saving) -> Draft:
    draft = files.read_toml(script.parent / DRAFT, Draft) if _is_in(script, DRAFT) else Draft()
    return replace(
        draft,
        upstream=references.reference(saving.upstream) if saving.upstream else draft.upstream,
        title=(saving.title or "").strip() or draft.title,
    )


def _destination(script: Path, repro: Repro, saving: Saving) -> Path:
    draft, drafted = _draft(script, saving), _is_in(script, DRAFT) and not _is_in(script, METADATA)
    if not (drafted or draft.upstream or saving.name):
        raise InputError(f"{script}: --save needs --upstream N, or --name")
    if not draft.title:
        raise InputError(f"{script}: --save needs --title")
    if draft.workaround and not folders.reads_workaround(repro.script, repro.files):
        raise InputError(f"{script}: has a workaround, but never reads {WORKAROUND_FLAG}")
    folder = script.parent if drafted else new_folder(saving.suite, draft.upstream, saving.name)
    files.check_writable(folder / METADATA)
    return folder


def _save(
    script: Path, repro: Repro, folder: Path, draft: Draft, results: Sequence[Result], whole: bool
) -> str:
    releases = [env.name for env in matrix.releases()]
    metadata = as_toml(issue_from(draft, results, repro.issue.timeout, releases))
    if folder != script.parent:
        texts = {SCRIPT: repro.script, METADATA: metadata}
        files.write_folder(folder, texts, like=script.parent if whole else None)
    elif (folder / METADATA).exists():
        raise InputError(f"not saved: {folder / METADATA} was written while it ran")
    else:
        files.write_text(folder / METADATA, metadata)
        (folder / DRAFT).unlink(missing_ok=True)
    return metadata
