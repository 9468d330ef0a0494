"""Fetching one wheel by its address."""

import hashlib
import time
from pathlib import Path
from urllib.parse import unquote, urlsplit

from paddle_repros.errors import Unavailable
from paddle_repros.progress import say


def is_url(source: str) -> bool:
    return source.startswith(("http://", "https://"))


def file_name(source: str) -> str:
    return Path(unquote(urlsplit(source).path) if is_url(source) else source).name


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def download(url: str, folder: Path) -> Path:
    import requests

    from paddle_repros.envs.cache import check_free_disk

    target = folder / file_name(url)
    try:
        with requests.get(url, stream=True, timeout=(20, 120)) as response:
            response.raise_for_status()
            total = int(response.headers.get("Content-Length", 0))
            check_free_disk(folder, total)
            reported = 0.0
            with target.open("wb") as file:
                for chunk in response.iter_content(1 << 20):
                    if time.monotonic() - reported > 5:
                        reported = time.monotonic()
                        say(f"{target.name}: {file.tell() >> 20} of {total >> 20 or '?'} MB")
                    file.write(chunk)
    except OSError as error:  # which requests' errors are too
        raise Unavailable(f"cannot download {url} ({error})") from None
    return target
