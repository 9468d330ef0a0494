"""The files that a command is asked to write its answer to."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from paddle_repros.model.errors import InputError
from paddle_repros.storage.files import check_writable, naming

_OURS = re.compile(
    rb'\{\s*"format": ?\d+,\s*"written"|# Release gate: |# Probes: |# Night of '
    rb'|(<\?xml[^>]*><testsuites>)?<testsuite name="paddle-repros'
)
_INPUTS = (".whl", ".toml", ".py", ".jsonl")


def _opening(path: Path) -> bytes:
    with naming(path), path.open("rb") as file:
        return file.read(200)


def jobs_among(outputs: Iterable[Path], folders: Sequence[Path]) -> list[Path]:
    """The outputs that a merge of `folders` would read. A night's own file is no job."""
    kept = (path for path in outputs if _is_kept(path) and path.suffix == ".json")
    inside = (p for p in kept if any(p.resolve().is_relative_to(f.resolve()) for f in folders))
    return [path for path in inside if b'"changes"' not in _opening(path)]


def withdraw(outputs: Iterable[Path], inputs: Iterable[str | Path] = ()) -> None:
    """Remove earlier answers before anything can fail, so that none outlives a run that does.

    A file that we did not write may have been named by mistake, and stays until it is replaced.
    """
    needed = set(map(os.path.realpath, inputs))
    for path in filter(_is_kept, outputs):
        if os.path.realpath(path) not in needed and _OURS.match(_opening(path)):
            with naming(path):
                path.resolve().unlink()


def check(outputs: Iterable[Path], inputs: Iterable[str | Path] = ()) -> None:
    """Refuse an output that cannot be written, or that would replace an input or another output."""
    taken = {os.path.realpath(path) for path in inputs}
    for path in outputs:
        check_writable(path)
        if os.path.exists(path) and not _is_kept(path):
            continue
        if os.path.realpath(path) in taken or (path.suffix in _INPUTS and path.exists()):
            raise InputError(f"{path}: writing there would replace another file of this run")
        taken.add(os.path.realpath(path))


def _is_kept(path: Path) -> bool:
    """And not a stream, such as standard output that the shell has sent to a file."""
    return os.path.isfile(path) and not path.is_relative_to("/dev")
