"""The environments, and what the cache holds."""

from collections.abc import Mapping, Sequence

from paddle_repros.envs.addresses import file_name
from paddle_repros.envs.host import Check
from paddle_repros.render.columns import columns
from paddle_repros.storage.cache_place import GB
from paddle_repros.workflows.environments import Entry, Inventory


def _row(entry: Entry) -> list[str]:
    env = entry.env
    if not entry.locked:
        state = "needs `envs lock`"
    else:
        state = f"{entry.size / GB:.1f} GB" if entry.size else "no" if env.package else ""
    build = env.package or env.image or env.interpreter or file_name(env.wheel or "")
    build = build or f"newest {env.project}{f' of {env.branch}' * bool(env.branch)}"
    where = "container" if env.image or env.base_image else "local"
    return [env.name, build, env.python or "", f"{where} {env.device}", state]


def checks(found: Mapping[str, Sequence[Check]]) -> str:
    """Each finding once, with the environments that it is of."""
    alike: dict[Check, list[str]] = {}
    for name, own in found.items():
        for check in own:
            alike.setdefault(check, []).append(name)
    lines = []
    for check in sorted(alike, key=lambda check: check.what == "disk"):
        only = f" (for {', '.join(alike[check])})" * (len(alike[check]) < len(found))
        advice = f": {check.remedy}" * bool(check.remedy)
        lines.append(("missing" if check.remedy else "ok", f"{check.found}{advice}{only}"))
    unfit = [name for name, own in found.items() if any(check.remedy for check in own)]
    end = (
        f"This host cannot run {', '.join(unfit)}."
        if unfit
        else f"This host can run {', '.join(found)}."
    )
    return f"{columns(lines)}\n\n{end}"


def table(inventory: Inventory) -> str:
    rows = [["name", "build", "python", "runs", "installed"], *map(_row, inventory.entries)]
    use = f"{inventory.used / GB:.1f} GB of {inventory.cap / GB:g} GB"
    return f"{columns(rows)}\n\n{inventory.cache}: {use}"
