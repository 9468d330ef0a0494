"""Progress lines on standard error. Plain lines read well from many workers and in CI logs."""

import contextlib
import os
import threading
import time
from collections.abc import Iterator

from paddle_repros.errors import redact

_HEARTBEAT_SECONDS = 15
_descriptor = 2


def bypass_capture() -> None:
    """Keep reaching today's standard error after pytest has redirected it."""
    global _descriptor
    if _descriptor == 2:
        _descriptor = os.dup(2)


def say(line: str) -> None:
    with contextlib.suppress(OSError):
        os.write(_descriptor, f"{redact(line)}\n".encode(errors="replace"))


@contextlib.contextmanager
def step(what: str) -> Iterator[None]:
    """Announce slow work, and keep saying that it goes on."""
    done = threading.Event()
    started = time.monotonic()

    def beat() -> None:
        while not done.wait(_HEARTBEAT_SECONDS):
            say(f"{what} ({time.monotonic() - started:.0f} s)")

    say(what)
    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        done.set()
