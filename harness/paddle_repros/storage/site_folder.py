"""The folder that a site is written to. Only files that an earlier site listed are replaced."""

import os
from collections.abc import Mapping
from pathlib import Path

from paddle_repros.model.errors import InputError
from paddle_repros.storage import migrations
from paddle_repros.storage.files import naming, read_text, write_text

_STAMP = ".paddle-repros-site"


def write(out: Path, pages: Mapping[str, str]) -> None:
    stamp = out / _STAMP
    with naming(out):
        ours = _listed(out) if stamp.exists() else set()
        for name in pages:
            if name not in ours and os.path.lexists(out / name):
                raise InputError(f"{out}: holds {name}, which is not from an earlier report")
        # Listed first, so that a report that is cut short can be run again.
        write_text(stamp, "\n".join(sorted(ours | pages.keys())))
        for name in ours - pages.keys():
            (out / name).unlink(missing_ok=True)
        for folder in {(out / name).parent for name in pages}:
            folder.mkdir(exist_ok=True)
        for name, text in pages.items():
            (out / name).write_text(text, encoding="utf-8")
        write_text(stamp, "\n".join(sorted(pages)))


def _listed(out: Path) -> set[str]:
    text = read_text(out / _STAMP)
    names = text.split("\n") if text else migrations.site_files(out)
    return {name for name in names if name and not name.startswith("/") and "../" not in name}
