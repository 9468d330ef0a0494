"""Nights from an index that is shaped like Paddle's, and whom they tell."""

import json

import fakes
import pytest
import servers
from helpers import bad_wheel

SCRIPT = "import paddle.fluid as fluid\nif hasattr(fluid, 'broken'):\n    raise ValueError('boom')"


@pytest.fixture
def world(corpus, serve, monkeypatch, loopback_index):
    class World:
        github_status = 200

        def __init__(self):
            self.wheels, self.issues, self.calls = {}, [], []
            self.index = serve(servers.nightly_index(self.wheels))
            api = serve(servers.github(self.issues, self.calls, lambda: self.github_status))
            monkeypatch.setenv("GITHUB_API_URL", api)
            monkeypatch.setenv("GITHUB_TOKEN", "t")
            self.hook = f"{api}/repos/o/r/hook"
            loopback_index[1]()

        def offer(self, wheel):
            self.wheels[wheel.name] = wheel

        def night(self, day, *args):
            options = "--env=dev", f"--source=dev={self.index}", f"--date=2026-03-{day:02}"
            others = f"--releases-index={loopback_index[0]}", "--github=o/r"
            return corpus.run(*options, *others, *args, command="nightly")[0]

    return World()


@pytest.mark.paddle
def test_ten_nights_open_one_issue_and_close_it(corpus, world, real_wheel, tmp_path):
    corpus.add(1, SCRIPT)
    real = real_wheel("1.6.1")

    def build(day, wheel=real, fault=""):
        version = f"1.9.0.dev202603{day:02}"
        world.offer(bad_wheel(wheel, tmp_path, fault, version))

    def nights(*days):
        return [world.night(day).returncode for day in days]

    world.offer(bad_wheel(real, tmp_path, "\nbroken = 1\n", "1.8.9.post20260302+abc"))
    build(1)
    assert nights(1, 2) == [0, 0]  # the second day has only the release branch's build
    build(3)
    build(4, fault="\nbroken = 1\n")
    build(5, fault="\nbroken = 1\n")
    assert nights(5, 6) == [1, 0]
    (issue,) = world.issues
    assert "First bad nightly: paddlepaddle-tiny 1.9.0.dev20260304" in issue["body"]
    assert "Last good: paddlepaddle-tiny 1.9.0.dev20260303" in issue["body"]
    assert nights(8, 9, 12) == [0, 3, 3]  # a stale week
    assert issue["state"] == "open"
    build(13, real_wheel("1.6.1", "3.6"), "\nbroken = 1\n")
    assert nights(13) == [0]
    build(14)
    assert nights(14, 15) == [0, 0]
    assert [(method, path) for method, path, _ in world.calls] == [
        ("POST", "/issues"),
        ("POST", "/issues/1/comments"),
        ("PATCH", "/issues/1"),
    ]
    assert issue["state"] == "closed" and "1.9.0.dev20260314" in world.calls[1][2]["body"]


@pytest.fixture
def regressed(corpus, world, fake_paddle, tmp_path):
    corpus.add(1, "import paddle\nif paddle.broken:\n    raise ValueError('boom <!channel> @all')")
    world.offer(fakes.wheel(tmp_path, "3.5.0.dev20260301"))
    assert world.night(1).returncode == 0
    world.offer(fakes.wheel(tmp_path, "3.5.0.dev20260302", "broken = True\n"))


def test_a_failed_notification_is_reported_and_made_up_for(corpus, world, regressed):
    world.github_status = 403
    done = world.night(2, "--webhook", world.hook)
    assert done.returncode == 1 and done.stdout.count("Could not notify") == 2
    assert "/hook" not in done.stdout + done.stderr
    assert world.night(3).returncode == 3
    world.github_status = 200
    assert world.night(4).returncode == 0
    (issue,) = world.issues
    for part in ("2026-03-02", "ValueError: boom", "/compare/", "paddle-repros run issue-1"):
        assert part in issue["body"]


def test_a_red_night_stays_red_when_it_is_run_again_and_no_later_one_is(world, regressed):
    assert [world.night(day).returncode for day in (2, 2, 3)] == [1, 1, 0]
    assert "## Still: issue-1 fails on own-dev" in world.night(3).stdout
    assert len(world.issues) == 1


def test_an_issue_that_someone_closed_is_not_filed_again(world, regressed):
    world.night(2)
    world.issues[0]["state"] = "closed"
    world.night(3)
    assert len(world.issues) == 1


def test_the_webhook_has_the_news_as_text_and_as_data(world, regressed):
    for day in (2, 3):
        world.night(day, "--webhook", world.hook)
    (sent,) = (sent for _, path, sent in world.calls if path == "/hook")
    assert sent["regressions"][0]["repro"] == "issue-1" and sent["status"] == 1
    assert "channel" in sent["text"] and "<" not in sent["text"]


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ([], "has no dated Linux CPU wheel"),
        (["paddlepaddle-3.4.0.post20260301+abc"], "from the develop branch"),
        (["paddlepaddle_gpu-3.5.0.dev20260301"], "has no dated Linux CPU wheel"),
        (["paddlepaddle-3.5.0.dev20260201"], "is 28 days old; the limit is 3"),
    ],
)
def test_an_index_with_no_build_of_today_is_a_gap(corpus, world, fake_paddle, names, reason):
    corpus.add(1)
    world.wheels.update({f"{name}-cp310-cp310-linux_x86_64.whl": None for name in names})
    done = world.night(1)
    (result,) = json.loads((corpus.home / "out.json").read_text())["results"]
    assert done.returncode == 3 and reason in result["seen"]
