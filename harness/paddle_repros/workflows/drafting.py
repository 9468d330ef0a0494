"""Drafting a repro from a bug report."""

import re
from dataclasses import dataclass
from pathlib import Path

import msgspec
import tomlkit

from paddle_repros.envs.addresses import is_url
from paddle_repros.model import references
from paddle_repros.model.errors import InputError
from paddle_repros.model.text import as_typed
from paddle_repros.storage import files
from paddle_repros.storage.discovery import DRAFT, SCRIPT
from paddle_repros.storage.suite import Suite
from paddle_repros.triage import github, report_facts
from paddle_repros.triage.report_code import find_code
from paddle_repros.triage.saving import Draft

_PLACEHOLDER = '"""Say what Paddle should do, and check it with an assert that has a message."""\n'


@dataclass(frozen=True)
class Drafted:
    folder: Path
    draft: Draft
    code: str | None


def new(suite: Suite, report: str, upstream: str | None = None, name: str | None = None) -> Drafted:
    """Runs nothing and overwrites nothing."""
    if is_url(report):
        cited = references.reference(report)
        if not references.is_on_github(cited):
            raise InputError(
                f"{report}: not a GitHub issue; save its text, and give --upstream URL"
            )
        issue = github.fetch(cited)
        title, text = issue.title, re.sub("\r\n?", "\n", f"{issue.title}\n{issue.body or ''}")
    else:
        text = files.read_input(Path(report))
        title, cited = report_facts.title(text), _cited_by(Path(report), upstream)
    folder = new_folder(suite, cited, name)
    text = as_typed(text)
    code = find_code(text)
    draft = Draft(
        title=report_facts.without_folders(title).strip() or None,
        upstream=cited,
        reported_on=report_facts.paddle_version(text),
        python=report_facts.python_version(text),
        cuda=report_facts.cuda_version(text),
        error=report_facts.error(text),
    )
    script = report_facts.without_folders(code or _PLACEHOLDER)
    files.check_writable(folder / SCRIPT)
    files.write_folder(folder, {DRAFT: tomlkit.dumps(msgspec.to_builtins(draft)), SCRIPT: script})
    return Drafted(folder, draft, code)


def _cited_by(report: Path, upstream: str | None) -> str:
    if upstream:
        return references.reference(upstream)
    if named := re.fullmatch(r"(?:issue-)?(?:(Paddle\w*|models)-)?(\d+)", report.stem):
        return f"PaddlePaddle/{named[1] or 'Paddle'}#{named[2]}"
    raise InputError(f"{report}: give the issue's number with --upstream N")


def new_folder(suite: Suite, cited: str | None, name: str | None) -> Path:
    """Where a new repro goes, under a name that no other in the suite has."""
    name = name or references.folder_name(str(cited))
    if not re.fullmatch(r"\w[\w .+-]*", name):
        raise InputError(f"--name {name}: a name holds only letters, digits, spaces and . _ + -")
    existing = Suite(*(root for root in suite.roots if root.is_dir()))
    taken = existing.roots[0] in suite.roots and name in (*existing.names(), *existing.drafts())
    if taken or (suite.home / name).exists():
        raise InputError(f"{suite.home / name}: already exists")
    return suite.home / name
