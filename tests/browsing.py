"""What the tests of the site share."""

import shutil

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
browser_test = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")


def shown(page):
    return [name.removeprefix("issue-") for name in page.locator("#grid tbody a").all_inner_texts()]
