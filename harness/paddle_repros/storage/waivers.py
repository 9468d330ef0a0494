"""Reading a file of waivers."""

from pathlib import Path

from msgspec.structs import replace

from paddle_repros.model.errors import InputError
from paddle_repros.model.versions import Strict
from paddle_repros.model.waiver import Waiver
from paddle_repros.storage.files import read_toml
from paddle_repros.storage.suite import Suite


class _File(Strict, frozen=True):
    waiver: tuple[Waiver, ...] = ()


def read(path: Path, suite: Suite) -> list[Waiver]:
    """Each with its repro's name, however it was written."""
    written, whole = read_toml(path, _File).waiver, Suite(*suite.roots)
    found = [waiver for waiver in written if waiver.difference]
    for waiver in (waiver for waiver in written if not waiver.difference):
        try:
            (repro,) = whole.select(str(waiver.repro))
        except (InputError, ValueError):
            raise InputError(f"{path}: waives {waiver.repro!r}, which is not a repro") from None
        found.append(replace(waiver, repro=repro.name))
    return found
