"""Where the cache is, and how large it may grow."""

import os
from pathlib import Path

import platformdirs

from paddle_repros.model.errors import InputError

GB = 10**9
_DEFAULT_CAP_GB = 15


def cache_dir() -> Path:
    chosen = os.environ.get("PADDLE_REPROS_CACHE") or platformdirs.user_cache_path("paddle-repros")
    return Path(chosen).expanduser().resolve()


def cache_cap() -> int:
    text = os.environ.get("PADDLE_REPROS_CACHE_GB") or str(_DEFAULT_CAP_GB)
    try:
        return int(float(text) * GB)
    except (ValueError, OverflowError):
        raise InputError(f"PADDLE_REPROS_CACHE_GB: {text!r} is not a number of GB") from None
