"""Capturing output of any size in bounded memory."""

import errno
import os

_KEPT_BYTES = 16384
"""Of the output's head, and of its tail."""


class Output(object):
    """A repro's standard output and error, of which the head and the tail are kept."""

    def __init__(self, path):
        # type: (str) -> None
        os.mkfifo(path)
        self.descriptor = os.open(path, os.O_RDWR | os.O_NONBLOCK)
        self.kept = b""
        self.dropped = 0

    def drain(self):
        # type: () -> None
        try:
            self.kept += os.read(self.descriptor, 1 << 20)
        except OSError as error:
            if error.errno != errno.EAGAIN:
                raise
        if len(self.kept) > 2 * _KEPT_BYTES:
            self.dropped += len(self.kept) - 2 * _KEPT_BYTES
            self.kept = self.kept[:_KEPT_BYTES] + self.kept[-_KEPT_BYTES:]

    def close(self):
        # type: () -> str
        self.drain()
        os.close(self.descriptor)
        gap = ("\n[%d bytes left out]\n" % self.dropped).encode() if self.dropped else b""
        return (self.kept[:_KEPT_BYTES] + gap + self.kept[_KEPT_BYTES:]).decode("utf-8", "replace")
