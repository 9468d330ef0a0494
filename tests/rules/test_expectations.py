import pytest
from cases import CELLS
from helpers import env_named, issue, result
from msgspec.structs import replace

from paddle_repros.model.repro import Repro
from paddle_repros.rules.expectations import assess, exit_status, expectation, unrun

MASK = '[[masked]]\nby = "x"\nsince = "1.0"\nexception = "OSError"\nmessage = "c"'
BOTH = 'devices = ["cpu", "gpu"]'


def test_expectations_follow_ranges():
    bug = issue(
        'applies = { since = "2.0" }\naffected = [{ fixed = "3.0" }]\n'
        'unknown = [{ since = "2.1", before = "3.0" }]'
    )
    expected = [expectation(bug, v) for v in ("1.8.5", "2.0.0rc1", "2.1.0", "3.0.0", None)]
    assert expected == ["does not apply", "bug", "not known", "no bug", "not known"]
    assert expectation(bug, "2.0.0", "gpu") == "does not apply"


def test_expectations_can_differ_by_device():
    bug = issue(f'{BOTH}\naffected = [{{ device = "gpu" }}]')
    assert [expectation(bug, "2.0", device) for device in ("cpu", "gpu")] == ["no bug", "bug"]
    assert assess(CELLS["pass"], bug, "2.0", "gpu").surprise == "newly fixed"
    assert assess(CELLS["pass"], bug, "2.0", "gpu").expected == "reproduced"
    bug = issue(f'{BOTH}\naffected = [{{}}]\nunknown = [{{ device = "gpu" }}]')
    assert [expectation(bug, "2.0", device) for device in ("cpu", "gpu")] == ["bug", "not known"]


def test_a_cell_that_has_not_run_knows_only_what_is_expected():
    repro = Repro("issue-1", "", "", issue('affected = [{}]\napplies = { since = "3.0" }'))
    assert unrun(repro, env_named("3.3.1")) == result("not-run", expected="reproduced")
    assert unrun(repro, env_named("dev")).expected is None
    assert unrun(repro, env_named("dev"), "2.0").outcome == "not-applicable"
    assert unrun(repro, env_named("dev-v100")).outcome == "not-applicable"


@pytest.mark.parametrize(
    ("keys", "surprises"),
    [
        ("affected = [{}]", ["newly fixed", None, "flaky", "failed differently"]),
        ("affected = [{}]\nflaky = 0.5", ["newly fixed", None, None, "failed differently"]),
        ("affected = []", [None, "regressed", "regressed", "failed differently"]),
        ("affected = []\nunknown = [{}]", [None, None, "flaky", "failed differently"]),
        (f"affected = []\n{MASK}", [*["no longer masked"] * 3, None]),
    ],
)
def test_each_surprise(keys, surprises):
    cells = (CELLS[name] for name in ("pass", "bug", "flaky bug", "masked"))
    assert [assess(cell, issue(keys), "2.0", "cpu").surprise for cell in cells] == surprises


def test_another_fault_than_the_mask_is_a_surprise():
    masked = issue(f"affected = []\n{MASK}")
    assert assess(CELLS["masked2"], masked, "2.0", "cpu").surprise == "failed differently"


def test_any_failure_of_a_plain_check_is_a_regression():
    assert assess(CELLS["other"], issue("affected = []", ""), "2.0", "cpu").surprise == "regressed"


def test_a_workaround_must_have_passed_where_it_applies():
    bug = issue('affected = [{}]\nworkaround = { summary = "x", applies = { since = "2.0" } }')
    names = ("worked round", "not worked round", "bug")
    found = [assess(CELLS[name], bug, "2.0", "cpu").surprise for name in names]
    assert found == [None, "workaround failed", "workaround failed"]
    assert assess(CELLS["bug"], bug, "1.8", "cpu").surprise is None
    assert assess(CELLS["bug"], replace(bug, affected=()), "2.0", "cpu").surprise == "regressed"


@pytest.mark.parametrize(
    ("outcomes", "status"),
    [
        (["passed", "reproduced", "not-applicable"], 0),
        (["passed", "unavailable"], 3),
        (["passed", "not-run"], 3),
        (["not-applicable"], 3),
        ([], 3),
    ],
)
def test_missing_evidence_is_never_a_pass(outcomes, status):
    cells = list(map(result, outcomes))
    assert exit_status(cells) == status
    assert exit_status([*cells, result("passed", surprise="newly fixed")]) == 1
