from helpers import issue
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from paddle_repros.core.metadata import Affected
from paddle_repros.core.timeline import affected_text, redraw

RELEASES = ["1.6.1", "1.8.5", "2.0.0", "2.2.2", "2.10.0", "3.0.0", "3.3.1"]
evidences = st.dictionaries(st.sampled_from(RELEASES), st.booleans())


@given(evidences, evidences, st.sampled_from(["", 'applies = { since = "2.0" }']))
def test_new_ranges_fit_the_evidence_and_keep_the_rest(earlier, evidence, applies):
    old = issue(f'affected = [{{ fixed = "1.5.2" }}]\n{applies}')
    old = replace(old, affected=tuple(redraw(old, earlier, RELEASES)))
    new = replace(old, affected=tuple(redraw(old, evidence, RELEASES)))
    for version in ("1.5.1", "1.5.2", *RELEASES):
        if version in old.applies:
            assert new.affects(version) == evidence.get(version, old.affects(version))


def test_a_bug_that_comes_back_has_two_ranges():
    evidence = {"2.2.2": True, "3.0.0": False, "3.3.1": True}
    ranges = redraw(issue(), evidence, ())
    assert ranges == [Affected(fixed="3.0.0"), Affected(introduced="3.3.1")]


def test_words_claim_nothing_outside_what_applies():
    bug = issue('applies = { since = "2.0", before = "2.5" }\naffected = [{}]')
    assert affected_text(bug) == "from 2.0, before 2.5"
