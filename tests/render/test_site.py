"""The site, opened from disk in Chromium."""

import pytest
from browsing import browser_test, shown
from helpers import HEAD, Corpus
from playwright.sync_api import expect

pytestmark = pytest.mark.browser
HOSTILE = "<img src=x onerror=alert(1)></script> 飞桨"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    corpus = Corpus(tmp_path_factory.mktemp("site") / "repros")
    bugs = {
        1: ("cumsum is wrong", "ops", "wrong-value", "reproduced", "passed"),
        2: (HOSTILE + "\\u001b", "nn", "crash", "passed", "reproduced"),
        3: ("gather is wrong", "ops", "error", "reproduced", "reproduced"),
        4: ("now masked", "nn", "error", "reproduced", "other-failure"),
    }
    for number, (title, area, kind, old, new) in bugs.items():
        keys = f'affected = [{{ fixed = "3.0" }}]\nkind = "{kind}"\nareas = ["{area}"]'
        corpus.add(number, f"# {HOSTILE}", keys, head=HEAD.replace("A bug", title))
        corpus.record(number, {"3.2.2": old, "3.3.1": new})
    for number in range(100, 300):
        corpus.add(number)
    assert corpus.cli("report", "--out", corpus.home / "out").returncode == 0
    return corpus


@pytest.fixture
def visit(browser, recorded):
    page, troubles = browser.new_page(viewport={"width": 390, "height": 800}), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("dialog", lambda dialog: troubles.append(dialog.message))
    page.on("request", lambda r: r.url.startswith("file:") or troubles.append(r.url))

    def go(path):
        page.goto(f"{(recorded.root.parent / 'out').as_uri()}/{path}")
        return page

    yield go
    page.close()
    assert not troubles


@browser_test
def test_search_and_filters_narrow_the_grid(visit):
    page = visit("index.html")
    expect(page.get_by_role("status")).to_have_text("204 of 204 bugs")
    for query, wanted in [
        ("IS wrong", ["1", "3"]),
        ("飞桨", ["2"]),
        ("#299", ["299"]),
        ("zzz", []),
    ]:
        page.get_by_label("Search").fill(query)
        assert shown(page) == wanted
    page.get_by_label("Search").fill("")
    page.get_by_label("Still open").check()
    assert shown(page) == ["2", "3"]
    page.locator("[name=area]").select_option("ops")
    page.reload()
    assert shown(page) == ["3"]
    assert shown(visit("index.html#regression=on&area=")) == ["2"]
    assert shown(visit("index.html#kind=error")) == ["3", "4"]


@browser_test
def test_scrolling_reaches_every_row(visit):
    page = visit("index.html")
    for _ in range(20):
        page.locator(".scroll").evaluate("box => box.scrollTo(0, box.scrollHeight)")
        page.wait_for_timeout(50)
    assert len(shown(page)) == 204


@browser_test
def test_seen_expected_and_unrun_cells_differ_by_more_than_colour(visit):
    row = visit("index.html#q=cumsum").locator("#grid tbody tr")
    labels = [
        "3.2.2: bug seen",
        "3.3.1: seen to pass",
        "2.6.2: bug expected, not run",
        "3.3.0: not run",
    ]
    assert len({row.get_by_label(label).inner_text() for label in labels}) == 4


@browser_test
def test_the_upgrade_view_works_by_keyboard(visit):
    page = visit("upgrade.html#from=3.2.1&to=3.3.1")
    expect(page.get_by_role("status")).to_contain_text("No repro has a verdict on both")
    page.locator("[name=from]").press("ArrowDown")
    expect(page.get_by_role("status")).to_have_text("From 3.2.2 to 3.3.1: 1 fixed, 1 broken.")
    assert page.locator("details[open] a").all_inner_texts() == ["issue-1", "issue-2"]
    page.get_by_role("link", name="issue-2", exact=True).press("Enter")
    expect(page.locator("h1")).to_have_text(HOSTILE + "\\x1b")


@browser_test
@pytest.mark.parametrize(
    "path",
    [
        "index.html",
        "releases.html",
        "releases/3.3.1.html",
        "bugs/issue-2.html",
        "upgrade.html",
        "models.html",
    ],
)
def test_each_page_fits_a_phone_and_keeps_titles_as_text(visit, path):
    page = visit(path)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    assert page.locator("img").count() == 0


def test_the_terminal_shows_the_same_upgrade(recorded):
    told = recorded.cli("upgrade", "3.2.2", "v3.3.1").stdout
    assert "Fixed by the move: 1\n  issue-1 " in told
    assert "Broken by the move: 1\n  issue-2 " in told
    assert "masked or not run: 201\n  issue-4 " in told
    assert recorded.cli("upgrade", "2.6.2", "3.3.1").returncode == 3


def test_a_folder_of_other_pages_is_not_overwritten(recorded, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    assert recorded.cli("report", "--out", tmp_path).returncode == 2
    assert (tmp_path / "index.html").read_text() == "mine"
