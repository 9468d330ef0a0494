"""Wheels and indexes of the user's own, and the ways in which getting a build can fail."""

import hashlib
import platform
import re
import zipfile

import pytest
from helpers import cli, env_named

from paddle_repros.envs import cache
from paddle_repros.envs.selection import Choice, choose
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.errors import Unavailable
from paddle_repros.storage import paths

pytestmark = pytest.mark.paddle
NAME = "paddlepaddle-1.5.1-cp37-cp37m-linux_x86_64.whl"


def test_a_wheel_runs_on_the_python_that_its_tag_names(corpus, real_wheel):
    corpus.add(1)
    wheel = real_wheel("1.6.1")
    done, found = corpus.run("--wheel", wheel)
    build = found["issue-1", "wheel-1.6.1"]["build"]
    assert (done.returncode, build["package"], build["python"][:3]) == (
        0,
        "paddlepaddle-tiny",
        "3.7",
    )
    assert build["sha256"] == hashlib.sha256(wheel.read_bytes()).hexdigest()


def test_dev_is_resolved_anew_and_a_stand_in_is_named_as_one(corpus, real_wheel, loopback_index):
    url, offer = loopback_index
    url = url.replace("://", "://me:s3cret@")
    corpus.add(1, keys="affected = [{}]")
    mine = corpus.home / "mine.toml"
    mine.write_text(f'[env.dev]\nindex = "{url}"\npython = "3.7"')
    for versions in (["1.6.1"], ["1.6.1", "1.8.5"]):
        offer(*map(real_wheel, versions))
        done, found = corpus.run("--matrix", mine)
        build = found["issue-1", "own-dev"]["build"]
        assert build["version"] == versions[-1]
        assert re.fullmatch("[0-9a-f]{40}", build["commit"])
        assert build["sha256"] == hashlib.sha256(real_wheel(versions[-1]).read_bytes()).hexdigest()
        assert "s3cret" not in f"{done.stdout}{done.stderr}{found}"


def test_another_release_is_not_taken_for_1_5_1(corpus, real_wheel, tmp_path):
    corpus.add(1)
    done, found = corpus.run(f"--source=1.5.1={real_wheel('1.6.1')}")
    assert done.returncode == 3
    assert "should be Paddle 1.5.1, but the wheel is 1.6.1" in found["issue-1", "own-1.5.1"]["seen"]

    disguised = tmp_path / NAME.replace("paddlepaddle", "paddlepaddle_tiny")
    with zipfile.ZipFile(real_wheel("1.6.1")) as real, zipfile.ZipFile(disguised, "w") as copy:
        for entry in real.infolist():
            data = real.read(entry)
            if ".dist-info/" in entry.filename:
                data = data.replace(b"1.6.1", b"1.5.1")
            entry.filename = entry.filename.replace("-1.6.1.", "-1.5.1.")
            copy.writestr(entry, data, zipfile.ZIP_STORED)
    done, found = corpus.run("--wheel", disguised)
    assert done.returncode == 3
    assert (
        "should be Paddle 1.5.1, but 1.6.1 was imported" in found["issue-1", "wheel-1.5.1"]["seen"]
    )


def test_each_broken_source_is_unavailable_and_the_rest_still_run(
    corpus, real_wheel, loopback_index
):
    url, offer = loopback_index
    offer(real_wheel("1.6.1"))
    home = corpus.home
    (home / NAME).write_bytes(real_wheel("1.6.1").read_bytes()[:1_000_000])
    whole = f"{url}paddlepaddle/{real_wheel('1.6.1').name}"
    (home / "mine.toml").write_text(f"""
        include = ["1.6.1"]
        env.cut.wheel = "{NAME}"
        env.gone.wheel = "{url}{NAME}?token=s3cret"
        env.dead = {{ index = "http://me:s3cret@127.0.0.1:1/", python = "3.7" }}
        env.hash = {{ wheel = "{whole}", sha256 = "{"0" * 64}" }}
    """)
    corpus.add(1)
    before = set(cache.slots())
    done, found = corpus.run("--matrix", home / "mine.toml")
    assert (done.returncode, found["issue-1", "1.6.1"]["outcome"]) == (3, "passed")
    reasons = {"cut": "cut short", "gone": "404", "dead": "cannot read", "hash": "has the hash"}
    for env, reason in reasons.items():
        assert found["issue-1", env]["outcome"] == "unavailable"
        assert reason in found["issue-1", env]["seen"]
    assert "s3cret" not in f"{done.stdout}{done.stderr}{found}"
    assert len(set(cache.slots()) - before) <= 1


@pytest.mark.parametrize("pin", ["linux-64/libffi", "paddlepaddle-tiny"])
def test_a_wrong_hash_in_a_lock_is_unavailable(tmp_path, empty_cache, pin):
    (tmp_path / "mine.toml").write_text(
        (paths.MATRICES / "py27.toml").read_text().replace("1.6.1-py27", "mine")
    )
    lock = (paths.MATRICES / "locks" / "1.6.1-py27.toml").read_text()
    (tmp_path / "locks").mkdir()
    (tmp_path / "locks" / "mine.toml").write_text(
        re.sub(f'({pin}.*?")[0-9a-f]{{64}}', r"\g<1>" + "0" * 64, lock)
    )
    done = cli("envs", "prepare", "--matrix", tmp_path / "mine.toml")
    assert done.returncode == 3
    assert not any(map(cache.installed, cache.slots()))
    assert "hash" in done.stdout.lower()


def test_a_new_release_takes_one_entry_and_one_command(corpus):
    mine = corpus.home / "mine.toml"
    mine.write_text(
        '[env.a]\npackage = "paddlepaddle-tiny==1.6.1"\npython = "3.7"\nas-of = 2019-12-23'
    )
    assert cli("envs", "lock", "--matrix", mine).returncode == 0
    assert choose(Choice(str(mine)))[0].lock.pip == env_named("1.6.1").lock.pip


def test_an_unsupported_platform_is_unavailable(monkeypatch):
    monkeypatch.setattr(platform, "machine", lambda: "arm64")
    with pytest.raises(Unavailable, match="unsupported platform"):
        open_runner(env_named("1.6.1")).__enter__()


def test_a_commits_wheel_installs_whatever_version_it_holds(corpus, real_wheel, tmp_path):
    corpus.add(1)
    wheel = tmp_path / real_wheel("1.6.1").name.replace("1.6.1", "0.0.0")
    wheel.symlink_to(real_wheel("1.6.1"))
    (tmp_path / "m.toml").write_text(f'[env.a]\nwheel = "{wheel.name}"\npip = ["protobuf<3.21"]')
    done, found = corpus.run("--matrix", tmp_path / "m.toml")
    assert (done.returncode, found["issue-1", "a"]["build"]["version"]) == (0, "1.6.1"), done.stdout


def test_a_pinned_package_may_be_newer_than_the_release(corpus):
    script = "import numpy\nassert numpy.__version__ == '1.21.6'"
    corpus.add(1, script, 'affected = []\npackages = ["numpy==1.21.6"]')
    corpus.add(2, keys='affected = []\npackages = ["numpy==1.21.6", "scipy==1.3.0", "numpy<1"]')
    _, found = corpus.run("--env=1.6.1")
    assert found["issue-1", "1.6.1"]["outcome"] == "passed"
    assert found["issue-2", "1.6.1"]["outcome"] == "unavailable"
    assert "numpy==1.21.6 and numpy<1" in found["issue-2", "1.6.1"]["seen"]
