"""The environments, and what the cache holds."""

from paddle_repros.envs.addresses import file_name
from paddle_repros.render.columns import columns
from paddle_repros.storage.cache_place import GB
from paddle_repros.workflows.environments import Entry, Inventory


def _row(entry: Entry) -> list[str]:
    env = entry.env
    if not entry.locked:
        state = "needs `envs lock`"
    else:
        state = f"{entry.size / GB:.1f} GB" if entry.size else "no" if env.package else ""
    build = env.package or env.image or file_name(env.wheel or "") or f"newest {env.project}"
    where = "container" if env.image or env.base_image else "local"
    return [env.name, build, env.python or "", f"{where} {env.device}", state]


def table(inventory: Inventory) -> str:
    rows = [["name", "build", "python", "runs", "installed"], *map(_row, inventory.entries)]
    use = f"{inventory.used / GB:.1f} GB of {inventory.cap / GB:g} GB"
    return f"{columns(rows)}\n\n{inventory.cache}: {use}"
