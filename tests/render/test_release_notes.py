import re

import pytest
from helpers import CRASH, TODAY

pytestmark = pytest.mark.usefixtures("fake_paddle")


def only(version, line="raise ValueError('boom')"):
    return f"import sys, paddle\nif paddle.__version__ == '{version}' and not sys.argv[1:]: {line}"


def test_the_ready_waivers_work_once_they_have_a_reason(corpus, tmp_path):
    around = 'workaround = { summary = "Go round." }\naffected = [{ introduced = "3.3.0" }]'
    corpus.add(1, only("3.3.1") + "  # --workaround", around)
    corpus.add(2, only("3.3.1", CRASH))
    corpus.add(3, only("3.3.1", "raise KeyError('a \"b\": 7')"))
    corpus.add(4, only("3.2.2"), 'affected = [{ fixed = "3.3.0" }]')
    report, waivers = tmp_path / "gate.md", tmp_path / "waivers.toml"
    assert corpus.gate("3.3.1", "3.2.2", "--markdown", report).returncode == 1
    waivers.write_text(re.search(r"(?s)```toml\n(.*?)```", report.read_text())[1])
    assert corpus.gate("3.3.1", "3.2.2", "--waivers", waivers).returncode == 2
    spare = f'\n[[waiver]]\nrepro = 4\nreason = "Old."\nexpires = {TODAY}\n'
    signed = waivers.read_text().replace('= ""', '= "Next *patch*."') + spare
    waivers.write_text(re.sub(r"expires = .*", f"expires = {TODAY}", signed, count=1))
    done = corpus.gate("3.3.1", "3.2.2", "--waivers", waivers, "--markdown", report)
    assert done.returncode == 0, done.stdout
    assert f"issue-1 expires on {TODAY}" in done.stdout and "issue-4 is unused" in done.stdout
    fixed, known, waived = report.read_text().partition("release notes")[2].split("### ")[1:]
    assert fixed.count("- A bug ([PaddlePaddle") == 1 and "Workaround: Go round." in known
    assert waived.count(r"Next \*patch\*.") == 3
