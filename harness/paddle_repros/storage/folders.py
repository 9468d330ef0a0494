"""Reading a repro: its whole folder, and the code elsewhere on this machine that it names."""

import hashlib
import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from packaging.requirements import Requirement

from paddle_repros.model.errors import InputError
from paddle_repros.model.repro import WORKAROUND_FLAG, File, Issue, Repro, digest_of
from paddle_repros.model.text import printable
from paddle_repros.storage.discovery import DRAFT, METADATA, SCRIPT
from paddle_repros.storage.files import naming, read_text, read_toml

LIMIT_MB = 32
LIMIT_FILES = 2000
_LITTER = ("__pycache__", ".git", ".DS_Store")
_OURS = (SCRIPT, METADATA, DRAFT)
_SEARCH_PATHS = ("PYTHONPATH", "LD_LIBRARY_PATH", "LD_PRELOAD", "PATH")
_BUILT = re.compile(r"\..*|__pycache__|build|.*\.egg-info")
"""What installing a project leaves in it."""
_OUTSIDE_LIMIT_BYTES = 256 << 20
_PINNED_URL = re.compile(r"#sha256=[0-9a-f]{64}|@[0-9a-f]{40}\b")


def load(folder: Path, root: Path | None = None) -> Repro:
    name = Path(os.path.abspath(folder)).name
    if printable(name) != name or re.search(r"[\n\t]|::", name):
        raise InputError(f"{str(folder)!r}: a repro's name cannot hold `::` or a control character")
    files = files_in(folder)
    issue = read_toml(folder / METADATA, Issue)
    script = read_text(folder / SCRIPT)
    if not script.strip():
        raise InputError(f"{folder / SCRIPT}: empty, so it would pass everywhere")
    if issue.workaround and not reads_workaround(script, files):
        raise InputError(f"{folder / SCRIPT}: has a workaround, but never reads {WORKAROUND_FLAG}")
    if issue.producer and not any(f.path == issue.producer.script and f.data for f in files):
        raise InputError(f"{folder}: its producer, {issue.producer.script}, is missing or empty")
    outside = list(_outside(issue))
    own = [(f.path, hashlib.sha256(f.data).hexdigest()) for f in files if f.data is not None]
    reach = digest_of((own, outside)) if own or any(outside) else ""
    return Repro(
        name, str(folder), script, issue, str(root or folder.parent), files, reach, None in outside
    )


def reads_workaround(script: str, files: tuple[File, ...]) -> bool:
    helpers = (file.data or b"" for file in files if file.path.endswith(".py"))
    return WORKAROUND_FLAG in script or any(WORKAROUND_FLAG.encode() in data for data in helpers)


def files_in(folder: Path) -> tuple[File, ...]:
    """All but the script and its metadata. A link is copied as what it leads to."""
    found: list[File] = []
    size = 0
    with naming(folder):
        for relative, status in _walk(folder, "", ()):
            is_folder = stat.S_ISDIR(status.st_mode)
            size += 0 if is_folder else status.st_size
            if size > LIMIT_MB << 20 or len(found) >= LIMIT_FILES:
                raise InputError(
                    f"{folder}: over the limit of {LIMIT_MB} MB or {LIMIT_FILES} files for a "
                    "repro; let the script make its data"
                )
            data = None if is_folder else (folder / relative).read_bytes()
            found.append(File(relative, data, bool(status.st_mode & stat.S_IXUSR)))
    return tuple(found)


def _walk(folder: Path, under: str, above: tuple[int, ...]) -> Iterator[tuple[str, os.stat_result]]:
    with os.scandir(folder / under) as listing:
        entries = sorted(listing, key=lambda entry: entry.name)
    for entry in entries:
        relative = under + entry.name
        if entry.name in _LITTER:
            continue
        if entry.is_symlink():
            if not os.path.exists(entry):
                raise InputError(f"{folder}: {relative} is a link that leads nowhere")
            if not Path(entry).resolve().is_relative_to(folder.resolve()):
                raise InputError(f"{folder}: {relative} is a link that leads out of the folder")
        if relative in _OURS:
            continue
        status = entry.stat()
        if printable(relative) != relative:
            raise InputError(f"{folder}: {relative!r} has a name that is not plain UTF-8")
        if not (entry.is_dir() or entry.is_file()):
            raise InputError(f"{folder}: {relative} is neither a file nor a folder")
        if status.st_ino in above:
            raise InputError(f"{folder}: {relative} is a link that leads round in a circle")
        yield relative, status
        if entry.is_dir():
            yield from _walk(folder, f"{relative}/", (*above, status.st_ino))


def _outside(issue: Issue) -> Iterator[str | None]:
    """A digest for each thing outside the folder that the repro runs, or None if it has none."""
    for url in filter(None, (Requirement(package).url for package in issue.packages)):
        if url.startswith("file:"):
            yield _digest_of_tree(Path(unquote(urlsplit(url).path)))
        elif not _PINNED_URL.search(url):
            yield None
    for name in _SEARCH_PATHS:
        listed = issue.env.get(name, "").split(os.pathsep)
        for path in (Path(part) for part in listed if part.startswith("/")):
            system = path.parts[1:2] in (("usr",), ("bin",), ("sbin",), ("lib",), ("lib64",))
            yield None if system else _digest_of_tree(path)


def _digest_of_tree(top: Path) -> str | None:
    files = [top] if top.is_file() else []
    for folder, folders, names in os.walk(top):
        folders[:] = sorted(name for name in folders if not _BUILT.fullmatch(name))
        files += (Path(folder, name) for name in sorted(names) if not name.startswith("."))
        if len(files) > 10 * LIMIT_FILES:
            return None
    with naming(top):
        files = [file for file in files if file.is_file()]
        if sum(file.stat().st_size for file in files) > _OUTSIDE_LIMIT_BYTES:
            return None
        digest = hashlib.sha256()
        for file in files:
            digest.update(bytes(file.relative_to(top)) + hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()
