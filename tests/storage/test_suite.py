import pytest
from helpers import BOOM, HEAD

from paddle_repros import Suite
from paddle_repros.model.errors import InputError
from paddle_repros.storage import paths
from paddle_repros.storage.folders import load


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("affected = [", "broken TOML"),
        ("affected =\xa0[]", r"'affected =\xa0[]'"),
        ("affected = []\ntimeuot = 3", "unknown field `timeuot`"),
        ("", "missing required field `affected`"),
        ('affected = [{ introduced = "2.1", fixed = "2.0" }]', "inverted range"),
        ('affected = [{ fixed = "2.1" }, { introduced = "2.0" }]', "overlapping ranges"),
        ("affected = [{ fixed = 2.10 }]", "put versions in quotes"),
        ('affected = [{ fixed = "soon" }]', "'soon' is not a version"),
        ('affected = [{ fixed = "" }]', "'' is not a version"),
        ('affected = []\n[[failure]]\nsignal = "SEGV"', "unknown signal"),
        ('affected = []\n[[failure]]\nexception = "ValueError"', "go together"),
        ('affected = []\n[[failure]]\nsignal = "SIGSEGV"\nhang = true', "exactly one"),
        ('affected = []\npackages = ["paddlepaddle_gpu>2"]', "cannot replace Paddle"),
        ('affected = []\nduplicates = ["20270"]', "neither owner/repo#N nor a URL"),
        ('affected = []\nworkaround = { summary = "x" }', "never reads --workaround"),
    ],
)
def test_bad_metadata_is_refused_by_name_before_any_download(corpus, empty_cache, keys, cause):
    folder = corpus.add(1, keys=keys)
    done = corpus.cli("run")
    assert done.returncode == 2
    (line,) = done.stderr.splitlines()
    assert str(folder) in line
    assert cause in line
    assert not empty_cache.exists()


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["issue-11"], "no repro 'issue-11'; did you mean issue-1?"),
        (["--env", "2.6.9"], "no environment '2.6.9'"),
        (["--matrix", "nope"], "nope: no such file"),
        (["--wheel", "paddle.whl"], "paddle.whl: not a wheel's file name"),
        (
            ["--image", "http://me:s3cret@127.0.0.1/a?t=s3cret"],
            "neither an image's name nor a wheel",
        ),
        (["--source", "3.3.1=http://me:s3/s3cret@127.0.0.1/"], "percent-encode"),
        ([paths.REPROS / "issue-20270"], "name the folder that holds it with --repros"),
        (["--json", "/"], "/: is a folder"),
    ],
)
def test_a_bad_argument_is_refused_before_any_download(corpus, empty_cache, args, cause):
    corpus.add(1)
    done = corpus.cli("run", *args)
    assert (done.returncode, empty_cache.exists()) == (2, False)
    assert cause in done.stderr
    assert "s3" not in done.stderr


@pytest.mark.parametrize(
    "typed",
    [
        "20270",
        "#20270",
        "issue-20270",
        "paddlepaddle/paddle#20270",
        "repros/issue-20270/",
        "https://github.com/PaddlePaddle/Paddle/issues/20270#issuecomment-5",
        "repros/issue-20270/repro.py",
    ],
)
def test_an_issue_can_be_named_in_any_usual_way(typed):
    assert [repro.name for repro in Suite().select(typed)] == ["issue-20270"]


def test_a_report_is_found_by_what_cites_it_and_never_by_its_number_alone(corpus):
    corpus.add(7, head=HEAD.replace("#1", "#7"))
    corpus.add("ocr/crop", head='title = "a"\nupstream = "PaddlePaddle/PaddleOCR#7"\n')
    corpus.add("a/b/ML-7", head='title = "b"\nduplicates = ["https://bugs.example/ML-7"]\n')
    for typed, name in [
        ("7", "issue-7"),
        ("https://github.com/PaddlePaddle/PaddleOCR/issues/7", "crop"),
        ("https://bugs.example/ML-7/", "ML-7"),
        (corpus.root / "a", "ML-7"),
    ]:
        assert corpus.load(typed).name == name
    with pytest.raises(InputError, match="no repro cites PaddlePaddle/PaddleSeg#7"):
        corpus.load("PaddlePaddle/PaddleSeg#7")


def test_two_repros_with_one_name_are_refused(corpus, empty_cache):
    first, second = corpus.add("a/same"), corpus.add("b/same")
    for args in ([], ["same"]):
        done = corpus.cli("run", *args)
        assert (done.returncode, empty_cache.exists()) == (2, False)
        assert str(first) in done.stderr and str(second) in done.stderr


def test_a_suite_can_stand_beside_the_shipped_one(corpus):
    corpus.add("mine")
    suite = Suite(Suite.SHIPPED, corpus.root, corpus.root)
    assert set(suite.names()) == {"mine", *Suite().names()}
    assert suite.history == corpus.home / "reports" / "history.jsonl"


def test_only_a_plain_check_may_list_no_failure(corpus):
    corpus.add(1, failure="")
    assert corpus.load(1).issue.failure == ()
    corpus.add(1, keys="affected = [{}]", failure="")
    with pytest.raises(InputError, match="lists no"):
        corpus.load(1)


def test_files_saved_on_windows_are_the_same_repro(corpus):
    folder = corpus.add(1, "import paddle  # 飞桨", head=HEAD.replace("A bug", "结果错误"))
    clean = load(folder)
    for path in folder.iterdir():
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load(folder) == clean


def test_another_encoding_is_named(corpus):
    path = corpus.add(1) / "issue.toml"
    path.write_bytes(f"# 飞桨\n{HEAD}affected = []\n{BOOM}".encode("gbk"))
    with pytest.raises(InputError, match="not UTF-8"):
        corpus.suite.select()


def test_a_folder_without_metadata_is_an_error_unless_it_is_a_draft(corpus):
    metadata = corpus.add(1) / "issue.toml"
    metadata.rename(metadata.with_name("draft.toml"))
    assert corpus.suite.select() == []
    metadata.with_name("draft.toml").unlink()
    with pytest.raises(InputError, match="No such file"):
        corpus.suite.select()


def test_a_chinese_name_prints_in_an_ascii_locale(corpus, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    corpus.add(1, head=HEAD.replace("A bug", "错"))
    assert "issue-1 (uncertain): \\u9519" in corpus.cli("match", input="ValueError: boom").stdout
