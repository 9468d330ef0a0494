"""`paddle-repros try`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import Exit, InputError

if TYPE_CHECKING:
    from paddle_repros.triage.saving import Draft


def try_script(
    script: Annotated[Path, Argument(metavar="SCRIPT", help="A script, or a draft's folder.")],
    matrix: options.Matrix = None,
    env: options.Envs = None,
    wheel: options.Wheels = None,
    image: options.Images = None,
    timeout: Annotated[float, Option(min=0.1, max=3600, help="Seconds until it is a hang.")] = 30,
    save: Annotated[bool, Option("--save", help="Keep it as a new repro.")] = False,
    upstream: options.Upstream = None,
    title: Annotated[str | None, Option(help="What goes wrong, for --save.")] = None,
    repros: options.Repros = paths.REPROS,
    jobs: options.Jobs = None,
    json: options.Json = None,
) -> int:
    """Run any script across releases, and show where it passes and how it fails."""
    from paddle_repros import corpus, files
    from paddle_repros.envs.selection import select
    from paddle_repros.metadata_text import as_toml
    from paddle_repros.running.cells import Plan
    from paddle_repros.running.session import Workers, run_plan
    from paddle_repros.triage import saving, trying
    from paddle_repros.triage.inputs import read_script

    files.check_writable(json)
    path = script / corpus.SCRIPT if script.is_dir() else script
    text = read_script(path)
    target = _destination(path, text, repros, upstream, title) if save else None
    envs = select(matrix, env or (), wheel or (), image or ())
    plan = Plan([trying.untracked(path.name, text, timeout)], envs)
    results = [trying.without_expectations(r, text) for r in run_plan(plan, Workers(jobs))]
    if json:
        groups = [{"envs": names, "state": state} for names, state in trying.timeline(results)]
        files.write_json(json, {"results": results, "timeline": groups})
    print(trying.account(results))
    if any(result.outcome.missing for result in results):
        if save:
            print("\nNot saved, since a build was not run.")
        return Exit.NO_EVIDENCE
    if target:
        folder, draft = target
        metadata = as_toml(saving.issue_from(draft, results, timeout))
        files.write_text(folder / corpus.SCRIPT, text)
        files.write_text(folder / corpus.METADATA, metadata)
        (folder / corpus.DRAFT).unlink(missing_ok=True)
        print(f"\nSaved {folder / corpus.METADATA}. Check that each failure is this bug:\n")
        print(metadata, end="")
    return Exit.OK


def _destination(
    script: Path, text: str, repros: Path, upstream: str | None, title: str | None
) -> "tuple[Path, Draft]":
    from msgspec.structs import replace

    from paddle_repros import corpus, files
    from paddle_repros.core.metadata import WORKAROUND_FLAG
    from paddle_repros.triage.github import reference
    from paddle_repros.triage.saving import Draft

    drafted = script.name == corpus.SCRIPT and corpus.is_draft(script.parent)
    draft = files.read_toml(script.parent / corpus.DRAFT, Draft) if drafted else Draft()
    draft = replace(
        draft,
        upstream=reference(upstream) if upstream else draft.upstream,
        title=(title or "").strip() or draft.title,
    )
    if not (draft.upstream and draft.title):
        raise InputError(
            f"{script}: --save needs {'--title' if draft.upstream else '--upstream N'}"
        )
    if draft.workaround and WORKAROUND_FLAG not in text:
        raise InputError(f"{script}: has a workaround, but never reads {WORKAROUND_FLAG}")
    folder = script.parent if drafted else repros / corpus.folder_name(draft.upstream)
    if not drafted and folder.exists():
        raise InputError(f"{folder}: already exists")
    files.check_writable(folder / corpus.METADATA)
    return folder, draft
