"""Where the shipped data and the user's cache live."""

import os
from pathlib import Path

from paddle_repros.errors import InputError

GB = 10**9
_DEFAULT_CAP_GB = 15
PACKAGE = Path(__file__).resolve().parent


def _root() -> Path:
    """An installed copy, run inside a checkout, uses the checkout's repros and not its own."""
    if not (PACKAGE / "data").is_dir():
        return PACKAGE.parent.parent
    here = Path.cwd()
    checkouts = (p for p in (here, *here.parents) if (p / "harness" / "paddle_repros").is_dir())
    return next(checkouts, PACKAGE / "data")


ROOT = _root()
REPROS = ROOT / "repros"
MATRICES = ROOT / "matrices"
AGENT = PACKAGE / "agent-scripts"


def cache_dir() -> Path:
    import platformdirs

    chosen = os.environ.get("PADDLE_REPROS_CACHE") or platformdirs.user_cache_path("paddle-repros")
    return Path(chosen).expanduser().resolve()


def cache_cap() -> int:
    text = os.environ.get("PADDLE_REPROS_CACHE_GB") or str(_DEFAULT_CAP_GB)
    try:
        return int(float(text) * GB)
    except (ValueError, OverflowError):
        raise InputError(f"PADDLE_REPROS_CACHE_GB: {text!r} is not a number of GB") from None


def reports_for(repros: Path) -> Path:
    """Results lie beside a folder called `repros`, and inside one with any other name."""
    root = repros.resolve()
    return (root.parent if root.name == "repros" else root) / "reports"


def history_for(repros: Path) -> Path:
    return reports_for(repros) / "history.jsonl"
