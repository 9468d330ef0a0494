"""Colour and a progress bar. Loaded only for a terminal, since rich takes 40 ms to import."""

import logging

from rich.console import Console
from rich.highlighter import RegexHighlighter
from rich.progress import Progress
from rich.theme import Theme

_STYLES = {"good": "green", "known": "yellow", "bad": "bold red", "faint": "dim"}


class _Outcomes(RegexHighlighter):
    highlights = [  # noqa: RUF012
        r"\b(?P<good>passed|passes)\b|\b(?P<known>reproduced|other-failure|flaky)\b",
        r"\b(?P<faint>not-applicable)\b",
        r"(?P<bad>\S+ !(?=\s|$)|\b(unavailable|not-run|regressed|blocked|Blocking)\b)",
    ]


def show(text: str) -> None:
    console = Console(theme=Theme(_STYLES), highlighter=_Outcomes(), soft_wrap=True)
    console.print(text, markup=False, emoji=False)


class Bar(logging.Handler):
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
