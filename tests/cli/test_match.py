import json
from pathlib import Path

import pytest
from helpers import cli

from paddle_repros import Suite
from paddle_repros.triage import matching
from paddle_repros.triage.logs import Log
from paddle_repros.workflows.matching import index_of
from paddle_repros.workflows.recorded import recorded

REPROS = Suite().select()
RESHAPE = "EnforceNotMet: Input ShapeTensor cannot be\r\n  found in \x1b[31mOp\x1b[0m reshape2"
NULL = "(InvalidArgument) Required tensor shall not be nullptr, but received nullptr."
INDEX = index_of(REPROS)


def fits(text, repros):
    return matching.fits(Log(text), repros, INDEX)


def test_a_specific_error_names_its_bug_its_fix_and_its_workaround(tmp_path, empty_cache):
    done = cli("match", "--json", tmp_path / "out.json", input=RESHAPE)
    (found,) = json.loads((tmp_path / "out.json").read_text())["matches"]
    assert (found["repro"], found["confident"], found["first_fixed"]) == (
        "issue-20270",
        True,
        "1.7.0",
    )
    assert "set_input" in done.stdout
    assert not empty_cache.exists()


@pytest.mark.parametrize(
    "log",
    [
        "Segmentation fault (core dumped)",
        "paddle::grid_sample_grad\nFatalError: `Segmentation fault` is detected",
        "ValueError: (InvalidArgument) Required tensor shall not be nullptr, but received nullptr.",
        "IndexError: pop from empty list",
        "print('Input ShapeTensor cannot be found in Op reshape2')\nKeyError: 1",
    ],
)
def test_a_generic_or_shared_error_is_never_confident(log):
    assert not any(found.confident for found in fits(log, REPROS))


def test_no_recorded_error_is_confidently_given_to_another_bug():
    seen = {(r.name, x.seen) for r in REPROS for x in list(recorded(r).values())[::9] if x.failure}
    assert len(seen) > 200
    for name, error in seen:
        assert [found.repro.name for found in fits(error, REPROS) if found.confident] in (
            [],
            [name],
        )


@pytest.mark.parametrize("command", ["match", "new", "try"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [(b" \n", "empty"), (b"\x7fELF\0", "binary"), (b"x" * (17 << 20), "over the limit of 16 MB")],
    ids=["empty", "binary", "large"],
)
def test_an_unusable_file_is_refused(tmp_path, command, content, cause):
    (tmp_path / "1.txt").write_bytes(content)
    done = cli(command, tmp_path / "1.txt")
    assert done.returncode == 2
    assert f"1.txt: {cause}" in done.stderr


def test_real_logs_get_no_wrong_likely_and_mostly_the_right_bug():
    folder = Path(__file__).parent.parent / "triage/logs/tuning"
    labels = dict(line.split("\t") for line in (folder / "labels.tsv").read_text().splitlines())
    firsts = {name: fits((folder / name).read_text(), REPROS)[:1] for name in labels}
    assert not [
        n for n, f in firsts.items() if f and f[0].confident and f[0].repro.name != labels[n]
    ]
    right = [n for n, found in firsts.items() if found and found[0].repro.name == labels[n]]
    assert len(right) >= 0.8 * sum(label != "-" for label in labels.values())


@pytest.mark.parametrize(
    ("log", "first"),
    [
        ("While running Node (GroupNormGradNode)\nValueError: " + NULL, "issue-54244"),
        (
            "TypeError: The data type of 'x' in scale must be ['float16'], but received bool.",
            "issue-58143",
        ),
        ("paddle/fluid/dygraph/container.py in __getitem__\nKeyError: '10'", "issue-30653"),
        ("ppocr DEBUG: Namespace(label_list=['0', '180'])\nIllegal instruction", None),
        ('File "/site-packages/torch/a.py"\nTypeError: step() missing 1 required positional', None),
    ],
)
def test_what_users_see_decides(log, first):
    assert next((found.repro.name for found in fits(log, REPROS)), None) == first


def test_a_version_that_lacks_the_bug_is_never_likely():
    (found,) = fits(f"PaddlePaddle version: 2.6.2\n{RESHAPE}", REPROS)
    assert not found.confident and "2.6.2" in found.why
