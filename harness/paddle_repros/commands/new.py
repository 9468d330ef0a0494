"""`paddle-repros new`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import InputError

_PLACEHOLDER = '"""Say what Paddle should do, and check it with an assert that has a message."""\n'


def new(
    report: Annotated[
        str, Argument(metavar="REPORT", help="An issue's GitHub URL, or a file with its text.")
    ],
    upstream: options.Upstream = None,
    repros: options.Repros = paths.REPROS,
) -> None:
    """Draft a repro from a bug report. Runs nothing and overwrites nothing."""
    import re
    import shlex

    import msgspec
    import tomlkit

    from paddle_repros import corpus, files
    from paddle_repros.core.text import as_typed, printable
    from paddle_repros.triage import github, report_facts
    from paddle_repros.triage.inputs import read_input
    from paddle_repros.triage.report_code import find_code
    from paddle_repros.triage.saving import Draft

    if report.startswith(("http://", "https://")):
        reference = github.reference(report)
        issue = github.fetch(reference)
        title, text = issue.title, "\n".join([issue.title, *(issue.body or "").splitlines()])
    else:
        title, text = "", read_input(Path(report))
        named = re.fullmatch(r"(?:(Paddle\w*|models)-|issue-)?(\d+)", Path(report).stem)
        if not (upstream or named):
            raise InputError(f"{report}: give the issue's number with --upstream N")
        from_name = f"PaddlePaddle/{named[1] or 'Paddle'}#{named[2]}" if named else ""
        reference = github.reference(upstream or from_name)
    folder = repros / corpus.folder_name(reference)
    if folder.exists():
        raise InputError(f"{folder}: already exists")

    text = as_typed(text)
    code = find_code(text)
    draft = Draft(
        title=report_facts.without_folders(title).strip() or None,
        upstream=reference,
        reported_on=report_facts.paddle_version(text),
        python=report_facts.python_version(text),
        cuda=report_facts.cuda_version(text),
        error=report_facts.error(text),
    )
    found = msgspec.to_builtins(draft)
    files.write_text(folder / corpus.DRAFT, tomlkit.dumps(found))
    files.write_text(folder / corpus.SCRIPT, report_facts.without_folders(code or _PLACEHOLDER))

    if code:
        found["code"] = f"{len(code.splitlines())} lines"
    wanted = ("title", "reported-on", "python", "cuda", "error", "code")
    print(f"Drafted {folder}")
    print(printable("\n".join(f"  {key}: {value}" for key, value in found.items())))
    if missing := [key for key in wanted if key not in found]:
        print(f"Not found: {', '.join(missing)}")
    print(f"\nRewrite {corpus.SCRIPT} to check the right behaviour, then run:")
    titled = "" if draft.title else ' --title "what goes wrong"'
    print(f"  paddle-repros try {shlex.quote(str(folder))} --save{titled}")
