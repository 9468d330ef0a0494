"""A stand-in for Paddle, so that the harness can be tested without one. It gives no verdicts."""

import hashlib
import sysconfig
import venv
import zipfile
from pathlib import Path

from paddle_repros.envs import cache, install, selection

NUMPY = "def ones(shape, dtype):\n    return [[1, 1], [1, 1]]\n"
PADDLE = """\
import types
__version__ = {version!r}
version = types.SimpleNamespace(commit="{commit}")
release = tuple(int(part) for part in __version__.split(".")[:3])
broken = False

class Tensor:
    place = types.SimpleNamespace(is_gpu_place=lambda: False)
    def numpy(self): return self
    def tolist(self): return [[2, 2], [2, 2]]

def set_device(name): pass
def to_tensor(values): return Tensor()
def matmul(x, y): return Tensor()
"""


def site_packages(prefix):
    return Path(sysconfig.get_path("purelib", "venv", {"base": prefix, "platbase": prefix}))


def package(folder, version="3.4.0", code=""):
    """As in a build tree, with no wheel. Gives its __init__.py."""
    (folder / "paddle").mkdir(parents=True)
    commit = hashlib.sha1(version.encode()).hexdigest()
    (folder / "paddle/__init__.py").write_text(PADDLE.format(version=version, commit=commit) + code)
    (folder / "numpy.py").write_text(NUMPY)
    return folder / "paddle/__init__.py"


def environment(prefix, version="3.4.0", code=""):
    """A virtual environment with a fake's wheel installed. Gives its __init__.py."""
    venv.create(prefix, symlinks=True)
    site = site_packages(prefix)
    source = package(site, version, code)
    (site / "paddlepaddle-0.dist-info").mkdir()
    metadata = f"Name: paddlepaddle\nVersion: {version}\n"
    (site / "paddlepaddle-0.dist-info/METADATA").write_text(metadata)
    return source


def seed(env, code=""):
    """Put a fake into the cache, where `env`'s real Paddle would be installed."""

    def build(prefix, _):
        environment(prefix, env.version, code)
        return env.wheel_sha256

    with cache.use(install.cache_key(env), 1, build) as ready:
        return Path(ready.prefix)


def wheel(folder, version="3.4.0", code=""):
    """A wheel's file, whose fake is in the cache already."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"paddlepaddle-{version}-cp310-cp310-linux_x86_64.whl"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr(zipfile.ZipInfo("code"), version + code)
    with selection.resolved(selection.builds([str(path)], None)) as (env,):
        seed(env, code)
    return path
