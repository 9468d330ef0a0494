"""Naming the known bugs that fit an error."""

from paddle_repros.storage.suite import Suite
from paddle_repros.triage.matching import Match, describe, fits
from paddle_repros.workflows.recorded import evidence_in, recorded


def match(text: str, suite: Suite | None = None) -> list[Match]:
    """Best first. Only the first can be confident. Needs no Paddle and no network."""
    found = fits(text, (suite or Suite()).select())
    return [describe(fit, evidence_in(recorded(fit.repro))) for fit in found]
