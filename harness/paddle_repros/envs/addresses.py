"""A wheel's address: a path, or a URL."""

import hashlib
from pathlib import Path
from urllib.parse import unquote, urlsplit

from paddle_repros.model.errors import InputError


def is_url(source: str) -> bool:
    return source.startswith(("http://", "https://"))


def file_name(source: str) -> str:
    if is_url(source) and len(source.split()) > 1:
        raise InputError(f"{source.split()[0]}: write each space in a URL as %20")
    try:
        return Path(unquote(urlsplit(source).path) if is_url(source) else source).name
    except ValueError:
        raise InputError(f"{source}: not a URL; percent-encode any [ or ] in it") from None


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
