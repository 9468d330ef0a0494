import pytest
from packaging.version import Version

from paddle_repros.envs import index, matrix
from paddle_repros.envs.selection import Choice, builds, choose, resolved, with_affected
from paddle_repros.model.errors import InputError
from paddle_repros.storage import paths


def unresolved(*args, **options):
    return choose(Choice(*args, **options))


def write(tmp_path, text):
    path = tmp_path / "mine.toml"
    path.write_text(text)
    return str(path)


def test_every_shipped_package_has_a_current_lock_with_no_address():
    assert len(matrix.releases()) >= 40
    assert all(map(matrix.is_locked, matrix.shipped().values()))
    assert not [path for path in paths.MATRICES.glob("locks/*") if "://" in path.read_text()]


def test_the_default_matrix_needs_only_locked_packages():
    envs = unresolved()
    assert [env.name for env in envs] == ["1.6.1", "1.8.5", "2.6.2", "3.3.1"]
    assert all(env.lock and not env.base_image for env in envs)


def test_a_release_is_found_by_its_version_whichever_matrix_lists_it():
    envs = unresolved("py27", ["v2.6", "2.6.2", "2.6.0", "1.6.1-py27"])
    assert [env.name for env in envs] == ["2.6.0", "2.6.2", "1.6.1-py27"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lists no environment"),
        ("include = [2.10]", "put versions in quotes"),
        ('[env.a]\nlike = "3.3.1"\npython = 3.10', "put versions in quotes"),
        ('[env.2.6.2]\npackage = "paddlepaddle==2.6.2"', "quote a name with dots"),
        ('[env.a]\nlike = "3.3.1"\ncolour = "red"', "unknown field `colour`"),
        ('[env.a]\nwheel = "a.whl"\nimage = "b:1"', "exactly one"),
        ('[env."1.5.1"]\nlike = "1.6.1"', "its name says 1.5.1, but it is 1.6.1"),
        ('[env.a]\nlike = "3.3.1"\npip = ["six"]', "envs lock --matrix"),
    ],
)
def test_a_bad_matrix_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause) as raised:
        unresolved(write(tmp_path, text))
    assert str(tmp_path) in str(raised.value)


def test_a_stand_in_never_takes_a_shipped_name(tmp_path):
    mine = write(tmp_path, '[env.dev]\nlike = "3.3.1"')
    assert [env.name for env in unresolved(mine)] == ["own-dev"]
    assert [env.name for env in unresolved(sources=["dev=http://127.0.0.1:1/"])] == ["own-dev"]


def test_the_newest_nightly_is_the_last_one_built():
    versions = ["3.4.0.post20260528+5f09860", "3.4.0.dev20260601", "3.3.1", "3.0.0.dev20250717"]
    assert str(index.newest(list(map(Version, versions)))) == "3.4.0.dev20260601"


def test_a_source_redirects_only_the_first_build_of_its_name(tmp_path):
    wheel = tmp_path / "paddlepaddle-3.3.1-cp310-cp310-linux_x86_64.whl"
    wheel.touch()
    envs = builds(["3.3.1", "3.3.1"], None, [f"3.3.1={wheel}"])
    assert [(env.name, env.package) for env in envs] == [
        ("own-3.3.1", None),
        ("3.3.1", "paddlepaddle==3.3.1"),
    ]


def test_an_address_that_serves_new_bytes_is_a_new_build(tmp_path, loopback_index, empty_cache):
    url, offer = loopback_index
    wheel = tmp_path / "paddlepaddle-3.3.1-cp310-cp310-linux_x86_64.whl"
    offer(wheel)
    digests = set()
    for content in ("one", "two"):
        wheel.write_text(content)
        for source in (url, f"{url}paddlepaddle/{wheel.name}"):
            with resolved(builds(["3.3.1"], None, [f"3.3.1={source}"])) as (env,):
                digests.add(env.contents)
    assert len(digests) == 2


def test_a_release_with_the_bug_is_added_only_if_none_is_selected(corpus):
    corpus.add(1, keys='affected = [{ introduced = "2.1", fixed = "2.3" }]')
    corpus.add(2, keys="affected = [{}]")
    corpus.add(3, keys='affected = [{ fixed = "1.5.2" }]')
    envs = with_affected(unresolved(), corpus.suite.select())
    assert [env.name for env in envs] == ["1.6.1", "1.8.5", "2.2.2", "2.6.2", "3.3.1"]
