"""Which Paddle a project uses: by its pins, or else its environment, or else its ranges."""

import os
import re
import sysconfig
from collections.abc import Iterator, Sequence
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet

from paddle_repros.model.errors import InputError
from paddle_repros.model.versions import release
from paddle_repros.storage.files import read_text

_FILES = (
    *("*requirements*.txt", "requirements/*.txt", "constraints*.txt", "pyproject.toml", "Pipfile"),
    *("setup.py", "setup.cfg", "environment*.y*ml", "uv.lock", "poetry.lock"),
)
_NAME = r"(?<![\w/.-])paddlepaddle(?:[-_]gpu)?"
_JOINT = r"(?:\[\w+\])?(?:\"\nversion = \"| ?= ?\"|=(?=\d))? *\(?"
"""As a requirement, a lock, Poetry or conda has it."""
_RANGE = r"(?:[<>=!~]=? *)?\d[\w.*+]*(?: *, *[<>=!~]=? *[\w.*]+)*"
_SPECIFIERS = re.compile(f"{_NAME}{_JOINT}({_RANGE})", re.IGNORECASE)


def _written(folder: Path) -> Iterator[tuple[str, Path]]:
    for path in (path for pattern in _FILES for path in sorted(folder.glob(pattern))):
        text = re.sub(r"(?m)(^|\s)#.*", "", read_text(path, errors="replace"))
        for found in _SPECIFIERS.finditer(text):
            yield found[1] if found[1][0] in "<>=!~" else f"=={found[1]}", path


def _installed(folder: Path) -> Iterator[tuple[str, Path]]:
    homes = [folder / ".venv", folder / "venv"]
    homes += [
        Path(os.environ[name]) for name in ("VIRTUAL_ENV", "CONDA_PREFIX") if os.environ.get(name)
    ]
    sites = [site for home in homes for site in home.glob("lib/*/site-packages")]
    for site in (*sites, Path(sysconfig.get_path("purelib"))):
        yield from (
            (path.stem.partition("-")[2], site) for path in site.glob("paddlepaddle*.dist-info")
        )


def _folders(top: Path) -> Iterator[Path]:
    """It and those above it, up to the root of its repository."""
    start = top if top.is_dir() else top.parent
    above = [start, *Path(os.path.abspath(start)).parents]
    root = next((place for place, folder in enumerate(above) if (folder / ".git").exists()), 0)
    return iter(above[: root + 1])


def version(top: Path, releases: Sequence[str]) -> tuple[str, str]:
    """The version, and where it is from."""
    written = next(filter(None, (list(_written(folder)) for folder in _folders(top))), [])
    try:
        ranges = [(SpecifierSet(text), path) for text, path in written]
    except InvalidSpecifier as error:
        raise InputError(f"{written[0][1]}: {error}; give --paddle VERSION") from None
    exact = ((s, path) for one, path in ranges for s in one if s.operator == "==")
    pins = {_plain(s.version): path for s, path in exact if "*" not in s.version}
    if len(pins) > 1:
        told = " and ".join(f"{pin} in {path}" for pin, path in pins.items())
        raise InputError(f"Paddle is pinned to {told}; choose one with --paddle")
    installed = (found for folder in _folders(top) for found in _installed(folder))
    for pin, path in (*pins.items(), *installed):
        return _plain(pin), str(path)
    allowed = [name for name in releases if ranges and all(name in one for one, _ in ranges)]
    if not allowed:
        raise InputError(f"{top}: cannot tell which Paddle it uses; give --paddle VERSION")
    return allowed[-1], f"the newest that {ranges[0][1]} allows"


def _plain(pin: str) -> str:
    """Without a CUDA tag. A nightly or a candidate stays as it is, and is no known release."""
    bare = re.sub(r"\.post\d{1,3}$", "", pin)
    return ".".join(map(str, release(bare))) if re.fullmatch(r"[1-9][\d.]*", bare) else pin
