"""The `--json` files of `compare`, `probe`, `gate` and `nightly`, read for their differences."""

from pathlib import Path

import msgspec

from paddle_repros.model.comparison import Comparison
from paddle_repros.model.errors import InputError
from paddle_repros.storage import formats


class _Holder(msgspec.Struct):
    probes: list[Comparison] | None = None
    differences: msgspec.Raw = msgspec.Raw()


def read(path: Path) -> list[Comparison]:
    holder = formats.read_json(path, _Holder)
    if holder.differences:
        return [formats.read_json(path, Comparison)]
    if holder.probes is None:
        raise InputError(f"{path}: not the --json file of `compare`, `probe`, `gate` or `nightly`")
    return holder.probes
