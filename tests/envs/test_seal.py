import os
import shutil

import pytest

from paddle_repros.envs import seal


@pytest.fixture
def prefix(tmp_path):
    (tmp_path / "p/lib").mkdir(parents=True)
    (tmp_path / "p/lib/a.py").write_text("x = 1")
    return tmp_path / "p"


def edit_in_secret(file):
    before = file.stat()
    while file.stat().st_ctime_ns == before.st_ctime_ns:  # the clock is coarse
        file.write_text("x = 2")
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    "spoil", [edit_in_secret, os.unlink, lambda f: f.with_name("b.pth").touch()]
)
def test_any_change_breaks_the_seal(prefix, spoil):
    made = seal.make(prefix)
    spoil(prefix / "lib/a.py")
    assert seal.check(prefix, made) is None


def test_bytecode_and_a_restored_copy_do_not(prefix):
    made = seal.make(prefix)
    (prefix / "lib/__pycache__").mkdir()
    (prefix / "lib/__pycache__/a.pyc").touch()
    assert seal.check(prefix, made) == made
    shutil.copytree(prefix.rename(prefix.with_name("old")), prefix)
    assert seal.check(prefix, made).contents == made.contents
