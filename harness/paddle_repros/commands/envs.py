"""`paddle-repros envs`."""

from typing import Annotated

import typer

from paddle_repros import paths
from paddle_repros.commands import options
from paddle_repros.errors import Exit, InputError, Unavailable

app = typer.Typer(help="List, prepare, lock and prune environments.", rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def show(context: typer.Context, matrix: options.Matrix = None) -> None:
    """With no subcommand, list the environments and what the cache holds."""
    if context.invoked_subcommand:
        if matrix:
            raise InputError(f"--matrix goes after `{context.invoked_subcommand}`")
        return
    from paddle_repros.envs import cache, install
    from paddle_repros.envs import matrix as matrices
    from paddle_repros.envs.download import file_name
    from paddle_repros.terminal import columns

    rows = [["name", "build", "python", "runs", "installed"]]
    for listed in (matrices.read(matrix) if matrix else matrices.shipped()).values():
        env = listed.env
        state = "needs `envs lock`"
        if matrices.is_locked(listed):
            ready = cache.installed(install.cache_key(matrices.with_lock(listed)))
            state = f"{ready.size / paths.GB:.1f} GB" if ready else "no" if env.package else ""
        build = env.package or env.image or file_name(env.wheel or "") or f"newest {env.project}"
        where = "container" if env.image or env.base_image else "local"
        rows.append([env.name, build, env.python or "", f"{where} {env.device}", state])
    used = sum(map(cache.size, cache.slots())) / paths.GB
    print(columns(rows))
    print(f"\n{paths.cache_dir()}: {used:.1f} GB of {paths.cache_cap() / paths.GB:g} GB")


@app.command()
def prepare(
    matrix: options.Matrix = None, env: options.Envs = None, source: options.Sources = None
) -> int:
    """Install and smoke-test environments, so that later runs need no network."""
    from paddle_repros.envs.selection import select
    from paddle_repros.running.runner import open_runner

    status = Exit.OK
    for chosen in select(matrix, env or (), sources=source or ()):
        try:
            with open_runner(chosen, fresh=True) as (_, build):
                print(f"{chosen.name}: {build}")
        except Unavailable as error:
            print(f"{chosen.name} is unavailable: {error}")
            status = Exit.NO_EVIDENCE
    return status


@app.command()
def lock(
    matrix: options.Matrix = None,
    env: options.Envs = None,
    force: Annotated[bool, typer.Option("--force", help="Remake current locks too.")] = False,
) -> None:
    """Make the locks that are missing or out of date."""
    from paddle_repros.envs import install
    from paddle_repros.envs import matrix as matrices
    from paddle_repros.files import check_writable, write_text

    chosen = matrices.choose(matrix, env or ()) if matrix or env else matrices.shipped().values()
    lockable = {listed.lock_path: listed for listed in chosen if listed.env.package}
    for path, listed in lockable.items():
        if force or not matrices.is_locked(listed):
            check_writable(path)
            write_text(path, install.lock_text(install.make_lock(listed.env)))
            print(f"wrote {path}")
    print(f"{len(lockable)} locks are current")


@app.command()
def prune(
    keep_gb: Annotated[float, typer.Option(min=0, help="Keep this much of the newest.")] = 0,
) -> None:
    """Remove installed environments, except those in use."""
    from paddle_repros.envs import cache

    for key in cache.slots():
        if not keep_gb or sum(map(cache.size, cache.slots())) > keep_gb * paths.GB:
            print(f"{key}: {'removed' if cache.evict(key) else 'in use, kept'}")


@app.command()
def groups(matrix: options.Matrix = None) -> None:
    """Print the `--env` options of each series of releases, oldest first, as JSON for CI jobs."""
    import json
    from itertools import groupby

    from paddle_repros.core.versions import series
    from paddle_repros.envs import matrix as matrices

    runs = groupby(
        matrices.read(matrix) if matrix else (e.name for e in matrices.releases()), series
    )
    print(json.dumps([" ".join(f"--env {name}" for name in names) for _, names in runs]))
