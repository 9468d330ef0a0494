"""Interpreters and native libraries from conda-forge, through py-rattler."""

import asyncio
import os
import shutil
from pathlib import Path

import rattler

from paddle_repros.envs.tools import needs_own_pip, run_tool
from paddle_repros.model.build import Entry
from paddle_repros.model.errors import Unavailable
from paddle_repros.storage import cache_place


def _channel() -> str:
    chosen = os.environ.get("PADDLE_REPROS_CONDA_CHANNEL") or "conda-forge"
    return rattler.Channel(chosen).base_url


def solve(entry: Entry) -> tuple[dict[str, str], int]:
    """The packages that `entry` needs, as `subdir/file name` to hash, and their total size."""
    specs = [f"python={entry.python}", "libgomp", "libstdcxx-ng", *entry.conda]
    if needs_own_pip(entry):
        specs.append("pip")
    if entry.glibc:
        specs += [f"sysroot_linux-64={entry.glibc}", "patchelf"]
    # A fixed machine, so that a lock does not depend on the one that made it.
    machine = [
        rattler.GenericVirtualPackage(
            rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
        )
        for name, version in (("__unix", "0"), ("__linux", "4.18"), ("__glibc", "2.28"))
    ]
    try:
        records = asyncio.run(
            rattler.solve(
                [_channel()],
                specs,
                gateway=rattler.Gateway(cache_dir=cache_place.cache_dir() / "repodata"),
                platforms=["linux-64", "noarch"],
                virtual_packages=machine,
            )
        )
    except Exception as error:  # rattler's errors share no base class
        raise Unavailable(f"cannot resolve {', '.join(specs)}: {error}") from None
    pins = {f"{r.subdir}/{r.file_name}": (r.sha256 or b"").hex() for r in records}
    return dict(sorted(pins.items())), sum(record.size or 0 for record in records)


def install(pins: dict[str, str], prefix: Path, scratch: Path) -> None:
    records = [_record(path, sha256) for path, sha256 in pins.items()]
    try:
        asyncio.run(
            rattler.install(
                records, prefix, cache_dir=scratch, execute_link_scripts=False, show_progress=False
            )
        )
    except Exception as error:
        raise Unavailable(f"cannot install from conda-forge: {error}") from None


def _record(path: str, sha256: str) -> rattler.RepoDataRecord:
    subdir, file_name = path.split("/")
    name, version, build = file_name.removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)
    pure_python = subdir == "noarch" and build.startswith("py")
    package = rattler.PackageRecord(
        name,
        version,
        rattler.BuildString(build),
        0,
        subdir,
        noarch="python" if pure_python else None,
        sha256=bytes.fromhex(sha256),
    )
    return rattler.RepoDataRecord(package, file_name, _channel() + path, _channel())


def use_own_glibc(prefix: Path) -> None:
    """Make the interpreter load the prefix's glibc.

    Starting it through that glibc's ld.so would also import Paddle, but would break children
    started with `sys.executable`.
    """
    python = (prefix / "bin" / "python").resolve()
    glibc = prefix / "x86_64-conda-linux-gnu" / "sysroot" / "lib64"
    patched = Path(shutil.copy2(python, python.with_name("python-patched")))
    loader = ["--set-interpreter", str(glibc / "ld-linux-x86-64.so.2")]
    libraries = ["--force-rpath", "--set-rpath", f"{glibc}:{prefix / 'lib'}"]
    run_tool("patchelf", [str(prefix / "bin" / "patchelf"), *loader, *libraries, str(patched)])
    patched.replace(python)
