import errno
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from helpers import cli

from paddle_repros.envs import cache
from paddle_repros.model.errors import Unavailable

MB = 10**6
A, B, C, HELD, HUGE, NEXT = (f"{name}-{0:012}" for name in "abcdef")
pytestmark = pytest.mark.usefixtures("empty_cache")


def build(prefix, scratch):
    (prefix / "file").write_bytes(b"x" * MB)
    return "hash"


def fill(*keys):
    for key in keys:
        with cache.use(key, MB, build):
            time.sleep(0.02)  # file times are coarse


def test_the_least_recently_used_goes_first_and_one_in_use_is_spared(monkeypatch):
    monkeypatch.setenv("PADDLE_REPROS_CACHE_GB", "0.0035")
    with cache.use(HELD, MB, build):
        fill(A, B, A, C)
        assert sorted(cache.slots()) == [A, C, HELD]
        assert f"{HELD}: in use, kept" in cli("envs", "prune").stdout
        assert cache.slots() == [HELD]


def test_a_prefetch_does_not_exceed_the_cap(monkeypatch):
    monkeypatch.setenv("PADDLE_REPROS_CACHE_GB", "0.0015")
    with cache.use(HELD, MB, build), pytest.raises(cache.NoRoom):
        cache.use(NEXT, MB, build, wait=False).__enter__()


def test_free_disk_is_checked_before_anything_is_fetched():
    with pytest.raises(Unavailable, match="GB free"):
        cache.use(HUGE, 10**18, pytest.fail).__enter__()


def test_a_disk_that_fills_leaves_nothing():
    def fills(prefix, scratch):
        build(prefix, scratch)
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space"):
        cache.use(A, MB, fills).__enter__()
    assert cache.slots() == []


def test_a_kill_during_set_up_leaves_nothing_that_looks_ready():
    code = "import os; from paddle_repros.envs import cache\n"
    code += "cache.use('a-000000000000', 1, lambda *_: os.kill(os.getpid(), 9)).__enter__()"
    assert subprocess.run([sys.executable, "-c", code]).returncode == -9
    assert cache.installed(A) is None
    fill(A)
    assert cache.installed(A).sha256 == "hash"


def test_concurrent_users_share_one_build():
    built = []

    def slowly(prefix, scratch):
        built.append(prefix)
        time.sleep(0.2)
        return build(prefix, scratch)

    def use(_):
        with cache.use(A, MB, slowly) as ready:
            return ready.prefix

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(use, range(4))) == {str(built[0])}
    assert len(built) == 1


def test_a_folder_that_is_not_ours_is_never_removed(empty_cache):
    (empty_cache / "envs" / "mine").mkdir(parents=True)
    fill(A)
    assert cli("envs", "prune").returncode == 0
    assert [path.name for path in (empty_cache / "envs").iterdir()] == ["mine"]
