"""Fetching one wheel by its address."""

import time
from pathlib import Path

from paddle_repros.envs import web
from paddle_repros.envs.addresses import file_name
from paddle_repros.envs.cache import check_free_disk
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.progress import log

LIMIT_MB = 8192


def download(url: str, folder: Path) -> Path:
    target = folder / file_name(url)
    try:
        with web.session() as client, client.get(url, stream=True, timeout=(20, 120)) as response:
            response.raise_for_status()
            total = int(response.headers.get("Content-Length", 0))
            check_free_disk(folder, total)
            reported = 0.0
            with target.open("wb") as file:
                for chunk in response.iter_content(1 << 20):
                    if max(total, file.tell()) >> 20 > LIMIT_MB:
                        raise Unavailable(f"{url} is over the limit of {LIMIT_MB} MB for a wheel")
                    if time.monotonic() - reported > 5:
                        reported = time.monotonic()
                        log.info(
                            "%s: %d of %s MB", target.name, file.tell() >> 20, total >> 20 or "?"
                        )
                    file.write(chunk)
    except (OSError, ValueError) as error:  # which requests' errors are too
        raise Unavailable(f"cannot download {url} ({error})") from None
    return target
