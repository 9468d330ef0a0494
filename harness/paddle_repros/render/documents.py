"""The `--json` files."""

import datetime
from collections.abc import Mapping

import msgspec

from paddle_repros.storage.formats import JSON_FORMAT


def document(fields: Mapping[str, object]) -> str:
    now = datetime.datetime.now(datetime.UTC).replace(microsecond=0)
    encoded = msgspec.json.encode({"format": JSON_FORMAT, "written": now, **fields})
    return msgspec.json.format(encoded).decode() + "\n"
