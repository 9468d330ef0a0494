"""A blocker that a release manager accepts for now."""

import datetime

from paddle_repros.model.repro import Failure, Text
from paddle_repros.model.versions import Strict


class Waiver(Strict, frozen=True):
    repro: Text | int
    reason: Text
    expires: datetime.date
    """The last day on which it holds."""
    failure: Failure | None = None
    """What is waived, if that is not the repro's own bug."""
