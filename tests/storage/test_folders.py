import os

import pytest

from paddle_repros import InputError
from paddle_repros.storage import folders


def test_every_file_counts_towards_staleness_and_litter_does_not(corpus):
    folder = corpus.add(1)
    digests = [corpus.load(1).digest]
    (folder / "data").mkdir()
    for name, text in [("data/a.txt", "1"), ("data/a.txt", "2"), ("helper.py", "")]:
        (folder / name).write_text(text)
        digests.append(corpus.load(1).digest)
    assert len(set(digests)) == 4
    (folder / "__pycache__").mkdir()
    (folder / "__pycache__/helper.pyc").touch()
    assert corpus.load(1).digest == digests[-1]


def test_a_link_inside_the_folder_is_copied_as_its_file(corpus):
    folder = corpus.add(1)
    (folder / "a").write_text("data")
    (folder / "b").symlink_to("a")
    assert [(f.path, f.data) for f in corpus.load(1).files] == [("a", b"data"), ("b", b"data")]


def too_large(folder):
    with (folder / "big").open("wb") as file:
        file.truncate(10**11)


def too_many(folder):
    for number in range(folders.LIMIT_FILES + 1):
        (folder / str(number)).touch()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (too_large, "over the limit of 32 MB"),
        (too_many, "2000 files"),
        (lambda folder: (folder / "a").symlink_to(folder.parent), "a is a link that leads out"),
        (lambda folder: (folder / "a").symlink_to("none"), "a is a link that leads nowhere"),
        (lambda folder: (folder / "a").symlink_to("."), "round in a circle"),
        (lambda folder: os.mkfifo(folder / "a"), "neither a file nor a folder"),
    ],
)
def test_a_bad_folder_is_named_before_any_download(corpus, empty_cache, spoil, cause):
    spoil(folder := corpus.add(1))
    done = corpus.cli("run")
    (line,) = done.stderr.splitlines()
    assert (done.returncode, empty_cache.exists()) == (2, False)
    assert str(folder) in line
    assert cause in line


def test_a_branch_or_an_unhashed_address_is_never_taken_as_current(corpus):
    for number, tail in enumerate(["@main", "@" + "a" * 40]):
        corpus.add(number, keys=f'affected = []\npackages = ["lib @ git+https://host/lib{tail}"]')
    assert [repro.floating for repro in corpus.suite.select()] == [True, False]


def test_a_name_that_would_break_an_id_or_a_line_is_refused(corpus):
    corpus.add("a\nb")
    with pytest.raises(InputError, match="control character"):
        corpus.suite.select()
