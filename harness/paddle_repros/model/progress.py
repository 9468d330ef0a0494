"""The log through which work says how it is going. Only a front gives it somewhere to go."""

import contextlib
import logging
import threading
import time
from collections.abc import Iterator

from paddle_repros.model.text import printable, redact

_HEARTBEAT_SECONDS = 15


def _made_safe(record: logging.LogRecord) -> bool:
    record.msg, record.args = printable(redact(record.getMessage())), ()
    return True


log = logging.getLogger("paddle_repros")
log.addHandler(logging.NullHandler())
log.addFilter(_made_safe)


@contextlib.contextmanager
def step(what: str) -> Iterator[None]:
    """Announce slow work, and keep saying that it goes on."""
    done = threading.Event()
    started = time.monotonic()

    def beat() -> None:
        while not done.wait(_HEARTBEAT_SECONDS):
            log.info("%s (%.0f s)", what, time.monotonic() - started)

    log.info("%s", what)
    threading.Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        done.set()
