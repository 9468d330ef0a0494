"""Where the command's words go: colour and a progress bar on a terminal, plain lines elsewhere."""

import contextlib
import logging
import signal
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.highlighter import RegexHighlighter
from rich.progress import Progress
from rich.theme import Theme

from paddle_repros.model.progress import log
from paddle_repros.storage.files import naming, write_text

T = TypeVar("T")
_PROGRESS_SECONDS = 2
_STYLES = {"good": "green", "known": "yellow", "bad": "bold red", "faint": "dim"}


class _Outcomes(RegexHighlighter):
    highlights = [  # noqa: RUF012
        r"\b(?P<good>passed|passes)\b|\b(?P<known>reproduced|other-failure|flaky)\b",
        r"\b(?P<faint>not-applicable)\b",
        r"(?P<bad>\S+ !(?=\s|$)|\b(unavailable|not-run|regressed|blocked|Blocking)\b)",
    ]


def show(text: str) -> None:
    if sys.stdout.isatty():
        console = Console(theme=Theme(_STYLES), highlighter=_Outcomes(), soft_wrap=True)
        console.print(text.removesuffix("\n"), markup=False, emoji=False)
    else:
        with naming("standard output"):
            print(text.removesuffix("\n"), flush=True)


def write(path: Path, text: str) -> None:
    if path == Path("/dev/stdout"):
        print(text, end="")
    else:
        write_text(path, text)


def write_each(done: T, *outputs: tuple[Path | None, Callable[[T], str]]) -> None:
    """Each form of `done` that was asked for."""
    for path, form in outputs:
        if path:
            write(path, form(done))


class _Lines(logging.StreamHandler):  # type: ignore[type-arg]
    """Plain lines read well in CI logs."""

    def __init__(self) -> None:
        super().__init__(sys.stderr)
        self._said = time.monotonic()

    def emit(self, record: logging.LogRecord) -> None:
        if hasattr(record, "progress"):
            if time.monotonic() - self._said < _PROGRESS_SECONDS:
                return
            self._said = time.monotonic()
        super().emit(record)


class _Bar(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self._bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        self._task = self._bar.add_task("cells")

    def emit(self, record: logging.LogRecord) -> None:
        if not hasattr(record, "progress"):
            self._bar.console.out(record.getMessage(), highlight=False)
            return
        done, total = record.progress
        self._bar.update(self._task, completed=done, total=total, description=f"{done}/{total}")
        self._bar.start() if done < total else self._bar.stop()

    def close(self) -> None:
        self._bar.stop()
        super().close()


@contextlib.contextmanager
def working(verbose: bool) -> Iterator[None]:
    """Show the log. A cancelled job or a closed terminal ends the work as Ctrl-C does."""
    for number in (signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    handler = _Bar() if sys.stderr.isatty() else _Lines()
    log.addHandler(handler)
    log.setLevel(logging.DEBUG if verbose else logging.INFO)
    try:
        yield
    finally:
        log.removeHandler(handler)
        handler.close()
