"""The files that a command is asked to write its answer to."""

import contextlib
import re
from pathlib import Path

from paddle_repros.storage.files import check_writable, naming

_OURS = re.compile(
    rb'\{\s*"format": ?\d+,\s*"written"|# Release gate: |# Night of '
    rb'|<testsuite name="paddle-repros|<\?xml[^>]*>\s*<testsuites'
)


def withdraw(*outputs: Path | None) -> None:
    """Remove earlier answers before the work starts, so that none outlives a run that fails.

    A file that we did not write may have been named by mistake, and stays until it is replaced.
    """
    for path in (path for path in outputs if path and path.is_file()):
        with contextlib.suppress(OSError), path.open("rb") as file:
            if _OURS.match(file.read(200)) and not path.is_relative_to("/dev"):
                with naming(path):
                    path.resolve().unlink()
    check_writable(*outputs)
