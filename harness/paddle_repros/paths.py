"""Where the shipped data and the user's cache live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
IN_CHECKOUT = not (_PACKAGE / "data").is_dir()
ROOT = _PACKAGE.parent.parent if IN_CHECKOUT else _PACKAGE / "data"
REPROS = ROOT / "repros"
MATRICES = ROOT / "matrices"
AGENT = _PACKAGE / "agent-scripts"


def cache_dir() -> Path:
    import platformdirs

    chosen = os.environ.get("PADDLE_REPROS_CACHE") or platformdirs.user_cache_path("paddle-repros")
    return Path(chosen).expanduser().resolve()


def reports_for(repros: Path) -> Path:
    """Results lie beside a folder called `repros`, and inside one with any other name."""
    root = repros.resolve()
    return (root.parent if root.name == "repros" else root) / "reports"


def history_for(repros: Path) -> Path:
    return reports_for(repros) / "history.jsonl"
