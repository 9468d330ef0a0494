"""Reading a diff of Paddle's source: from a file, standard input, a checkout or a revision."""

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

from unidiff.errors import UnidiffParseError
from unidiff.patch import Hunk, PatchedFile, PatchSet

from paddle_repros.model.errors import InputError
from paddle_repros.model.text import as_typed
from paddle_repros.model.uses import Edit
from paddle_repros.storage.files import STANDARD_INPUT, naming, read_input

_DEFINITIONS = {
    ".py": re.compile(r"(?:async def|def|class) (\w+)"),
    ".yaml": re.compile(r"- (?:backward_)?op *: *(\w+)"),
    ".cc": re.compile(r"[\w:<>*& ]+ (\w+)\("),
}
_NEITHER = re.compile(r"[\s)\]}#@]|//|\Z")
"""A line that begins so starts no new top-level statement."""


def read(source: str) -> list[Edit]:
    path = Path(source)
    is_file = path == STANDARD_INPUT or (path.exists() and not path.is_dir())
    text = as_typed(read_input(path, errors="replace") if is_file else _from_git(source))
    try:
        files = PatchSet(text)
    except UnidiffParseError as error:
        raise InputError(f"{source}: not a whole unified diff: {error}") from None
    if not files:
        raise InputError(f"{source}: {'not a unified diff' if text else 'nothing has changed'}")
    return [edit for file in files for edit in _edits(file)]


def _from_git(source: str) -> str:
    """With whole files as context, so that each line's definition is known."""
    folder, revision = (source, "HEAD") if Path(source).is_dir() else (".", source)
    options = ["--no-color", "--no-ext-diff", "--unified=100000", "--end-of-options"]
    with naming("git"):
        done = subprocess.run(
            ["git", "-C", folder, "diff", "--src-prefix=a/", "--dst-prefix=b/", *options, revision],
            capture_output=True,
            text=True,
            errors="replace",
        )
    if done.returncode:
        said = done.stderr.partition("\n")[0]
        raise InputError(f"{source}: not a diff, a checkout or a revision here; git says: {said}")
    return done.stdout


def _edits(file: PatchedFile) -> Iterator[Edit]:
    """One for its old name and one for its new, if it has moved."""
    names = {name for hunk in file for name in _changed(hunk, Path(file.path).suffix)}
    for path in dict.fromkeys(
        re.sub("^[ab]/", "", p) for p in (file.source_file, file.target_file)
    ):
        if path != "/dev/null":
            yield Edit(path, frozenset(names) if names and "" not in names else None)


def _changed(hunk: Hunk, suffix: str) -> Iterator[str]:
    """The definition that each changed line is in, or nothing where it is in none."""

    def defined(text: str) -> str:
        found = _DEFINITIONS[suffix].match(text) if suffix in _DEFINITIONS else None
        return found[1] if found else ""

    current, decorated = defined(hunk.section_header), False
    for line in hunk:
        if not _NEITHER.match(line.value):
            current = defined(line.value)
            yield from [current] * decorated
            decorated = False
        if (line.is_added or line.is_removed) and line.value.strip():
            decorated = decorated or line.value.startswith("@")
            yield from [] if decorated else [current]
    yield from [""] * decorated
