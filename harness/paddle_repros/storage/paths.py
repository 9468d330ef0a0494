"""Where the shipped data and a suite's results live."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent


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
AGENT = PACKAGE / "agent"


def reports_for(repros: Path) -> Path:
    """Results lie beside a folder called `repros`, and inside one with any other name."""
    root = repros.resolve()
    return (root.parent if root.name == "repros" else root) / "reports"
