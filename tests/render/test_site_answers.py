"""The site of the shipped corpus, in Chromium: finding a bug, and what its page says."""

import pytest
from browsing import browser_test, shown
from helpers import cli
from playwright.sync_api import expect

from paddle_repros import Suite
from paddle_repros.workflows.overview import overview

pytestmark = [pytest.mark.browser, browser_test]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert cli("report", "--out", folder).returncode == 0
    return folder


@pytest.fixture
def visit(browser, site):
    page = browser.new_page(viewport={"width": 1280, "height": 800})

    def go(path):
        page.goto(f"{site.as_uri()}/{path}")
        return page

    yield go
    page.close()


def test_a_bug_is_found_by_its_newest_recorded_error(visit):
    errors = {
        row.repro.name: seen[-1]
        for row in overview(Suite()).rows
        if (seen := [cell.seen for cell in row.cells.values() if cell.shows_bug])
    }
    page = visit("index.html")
    script = "all => all.filter(([name, q]) => !search({q}).some(bug => bug.name === name))"
    missed = page.evaluate(script, [list(pair) for pair in errors.items()])
    assert len(missed) <= 0.05 * len(errors), missed


@pytest.mark.parametrize(
    "query",
    [
        "grid_sample crash",
        "F.grid_sample",
        "paddle.nn.functional.grid_sample()",
        "46458",
        "https://github.com/PaddlePaddle/Paddle/issues/38900#issuecomment-1",
        "grid_sample 段错误",
        "GridSampleGradKernel FatalError: `Segmentation fault` is detected",
    ],
)
def test_any_way_to_ask(visit, query):
    page = visit("index.html")
    page.get_by_label("Search").fill(query)
    assert "38900" in shown(page)[:3]


def test_an_apis_spellings_find_the_same_bugs(visit):
    page = visit("index.html")
    for one, other in [("GroupNorm", "group_norm"), ("nn.CrossEntropyLoss", "F.cross_entropy")]:
        found = [shown(visit(f"index.html#q={word}")) for word in (one, other)]
        assert set(found[0]) == set(found[1]) != set()
    page.get_by_label("Search").fill("Segmentation fault")
    assert len(shown(page)) > 10


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("38900", "Still open in 3.3.1. It was fixed in 3.0.0, and came back in 3.3.0."),
        ("20270", "Fixed in 1.7.0. Upgrade to 1.7.0 or later."),
        ("18837", "Never seen fixed"),
        ("62957", "(Only from "),
        ("18755", "not counted as"),
    ],
)
def test_a_page_opens_with_its_answer(visit, name, words):
    expect(visit(f"bugs/issue-{name}.html").locator(".answer")).to_contain_text(words)


def test_a_page_has_its_links_and_a_way_to_copy(visit):
    page = visit("bugs/issue-38900.html")
    expect(page.get_by_role("link", name="PaddlePaddle/Paddle#46458")).to_be_visible()
    expect(page.get_by_role("link", name="3.2.2")).to_be_visible()
    page.get_by_label("Copy the commands").click()
    assert page.evaluate("String(getSelection())").startswith("pip install .\npaddle-repros run")


def test_no_page_shows_our_own_frames(site):
    assert not [p.name for p in site.glob("bugs/*.html") if "launch.py" in p.read_text()]


def test_cells_that_never_ran_say_so_and_the_other_builds_are_explained(visit):
    page = visit("index.html#q=38900")
    expect(page.get_by_label("dev-v100: not run")).to_be_visible()
    expect(page.locator(".builds")).to_contain_text("1.5.1, from Paddle's own host, on a V100")


def test_an_upgrade_counts_what_is_newly_seen_and_as_a_releases_page_does(visit):
    expect(visit("upgrade.html#from=1.8.5&to=3.3.1").get_by_role("status")).to_contain_text(
        "newly seen"
    )
    broken, _, fixed = visit("releases/3.3.0.html").locator("h2 .count").all_inner_texts()[:3]
    page = visit("upgrade.html#from=3.2.2&to=3.3.0")
    expect(page.get_by_role("status")).to_contain_text(f"{fixed} fixed, {broken} broken")
    page.get_by_label("Search").fill("38900")
    expect(page.get_by_role("status")).to_contain_text("0 fixed, 1 broken")
    expect(visit("upgrade.html#from=9.9&to=3.3.1").get_by_role("status")).to_contain_text("of 9.9")


def test_the_skip_link_and_back_keep_the_view(visit):
    page = visit("index.html#area=ops")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.url.endswith("#area=ops")
    page.locator("#grid tbody a").nth(50).click()
    page.go_back()
    expect(page.locator("#grid tbody a").nth(50)).to_be_in_viewport()


def test_titles_are_whole_and_the_first_result_is_near(visit):
    page = visit("index.html")
    assert page.evaluate(
        "[...document.querySelectorAll('#grid th div')].every(d => d.scrollWidth <= d.clientWidth)"
    )
    assert page.locator("#grid thead th").nth(1).inner_text() == "3.3.1"
    page.get_by_label("Search").focus()
    for _ in range(6):
        page.keyboard.press("Tab")
    expect(page.locator("#grid tbody a").first).to_be_focused()
    expect(visit("releases.html").locator(".plot small")).to_have_count(3)


def test_the_probes_findings_and_the_saved_models(visit):
    expect(visit("releases/3.3.0.html").locator("main")).to_contain_text("paddle.uniform")
    row = visit("models.html").locator("tr", has_text="saved-cnn-2.6.2")
    expect(row.get_by_label("2.6.2: seen to pass")).to_be_visible()
