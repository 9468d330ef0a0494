"""Files as people really save them, and endless ones."""

import resource
import textwrap
import tomllib

import pytest
from helpers import HEAD, cli

fake = pytest.mark.usefixtures("fake_paddle")
ERROR = "EnforceNotMet: Input ShapeTensor cannot be found in Op reshape2 at [op_desc.cc:306]"
CODE = "import paddle\nx = paddle.ones([2])\n"


@fake
def test_a_line_separator_in_a_string_stays_there(tmp_path):
    (tmp_path / "a.py").write_text("import paddle\nassert len('a\u2028b\x0c') == 4\n")
    assert cli("try", tmp_path / "a.py", "--env=3.3.1").stdout.startswith("3.3.1  passes")


def drafted(corpus, text, encoding="utf-8"):
    (corpus.home / "1.md").write_bytes(text.encode(encoding))
    done = corpus.cli("new", corpus.home / "1.md")
    assert done.returncode == 0, done.stderr
    folder = corpus.root / "issue-1"
    return tomllib.loads((folder / "draft.toml").read_text()), (folder / "repro.py").read_text()


def test_a_report_in_another_encoding_is_refused_by_name(corpus):
    (corpus.home / "1.md").write_bytes(f"版本：2.6.2 报错\n{CODE}".encode("gbk"))
    done = corpus.cli("new", corpus.home / "1.md")
    assert (done.returncode, "1.md: not UTF-8" in done.stderr) == (2, True)
    assert list(corpus.root.iterdir()) == []


@pytest.mark.parametrize("folder", ["/data/ann lee/work/", r"D:\ann lee\work" + "\\"])
def test_a_folder_with_a_space_is_dropped_whole(corpus, folder):
    text = f"{CODE}paddle.load(r'{folder}a.pd')\n\nOSError: cannot read {folder}a.pd today"
    draft, script = drafted(corpus, text)
    assert (draft["error"], script) == (
        "OSError: cannot read a.pd today",
        f"{CODE}paddle.load(r'a.pd')\n",
    )


@pytest.mark.parametrize(
    "text",
    [f"I ran `{CODE}` and it failed.", "After `import paddle`, `x = paddle.ones([2])` fails."],
)
def test_code_between_single_backticks_is_found(corpus, text):
    assert drafted(corpus, text)[1] == CODE


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_heading_is_the_title(corpus, encoding):
    draft, script = drafted(corpus, f"# ones 结果错误\r\n\r\n```\n{CODE}```", encoding)
    assert (draft["title"], script) == ("ones 结果错误", CODE)


def test_a_powershell_log_is_read(tmp_path):
    (tmp_path / "log").write_bytes(f"{ERROR}\r\n".encode("utf-16"))
    assert cli("match", tmp_path / "log").stdout.startswith("issue-20270 (likely)")


@pytest.mark.parametrize("indent", [28, 40, 47, 60, 70])
def test_a_log_that_was_wrapped_anywhere_is_read(indent):
    line = "." * indent + " " + ERROR
    told = cli("match", input=f"{line[:80]}\n{line[80:]}\n").stdout
    assert told.startswith("issue-20270 (likely)")


@fake
def test_a_title_stays_on_its_line(corpus):
    script = "import paddle\nif paddle.release > (3, 3): raise ValueError('boom')"
    corpus.add(1, script, head=HEAD.replace("A bug", r"A bug\nGate: passed"))
    for done in (corpus.gate("3.3.1", "3.2.2"), corpus.cli("match", input="ValueError: boom")):
        assert "A bug Gate: passed" in done.stdout


@fake
def test_a_saved_message_ends_with_a_whole_word(corpus, tmp_path):
    (tmp_path / "a.py").write_text("import paddle\nraise ValueError('wrongly ' * 99)")
    corpus.cli("try", tmp_path / "a.py", "--save", "--upstream=1", "--title=x", "--env=3.3.1")
    (failure,) = tomllib.loads((corpus.root / "issue-1/issue.toml").read_text())["failure"]
    assert set(failure["message"].split()) == {"wrongly"}


@pytest.mark.parametrize(
    "args",
    textwrap.dedent("""\
        run --matrix /dev/zero
        bisect 20270 --wheels /dev/zero
        gate --candidate 3.3.1 --baseline 3.2.2 --waivers /dev/zero
        upgrade 3.2.2 3.3.1 --history /dev/zero
        match /dev/zero""").split("\n"),
)
def test_an_endless_file_is_refused(args):
    done = cli(
        *args.split(), preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**31,) * 2)
    )
    assert (done.returncode, "/dev/zero: over the limit" in done.stderr) == (2, True)
