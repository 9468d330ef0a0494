"""Changes in the words that suit two nights, where there is no baseline."""

from paddle_repros.rules.change import Change

_OVERNIGHT = {
    Change.UNCOVERED: "shows again",
    Change.UNEXPLAINED: "shows again",
    Change.ALTERED: "ends differently",
}


def overnight(change: Change) -> str:
    return _OVERNIGHT.get(change, change.value)
