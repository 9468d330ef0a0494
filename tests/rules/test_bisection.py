from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.model.result import Evidence
from paddle_repros.rules.bisection import find_boundary

BUG, GONE, NEITHER = Evidence


@given(st.lists(st.sampled_from(Evidence), max_size=40))
def test_a_boundary_is_real_and_is_found_whenever_the_ends_differ(history):
    found = find_boundary(len(history), history.__getitem__)
    usable = [state for state in history if state != NEITHER]
    assert (found is not None) == (bool(usable) and usable[0] != usable[-1])
    if found:
        assert (history[found.before], history[found.after]) == (
            (GONE, BUG) if found.introduced else (BUG, GONE)
        )
        assert set(history[found.before + 1 : found.after]) <= {NEITHER}


@given(st.integers(1, 1023))
def test_it_takes_about_log_n_builds(first_good):
    probed = []
    found = find_boundary(
        1024, lambda index: probed.append(index) or (BUG if index < first_good else GONE)
    )
    assert found.after == first_good
    assert len(probed) <= 12


def test_a_hint_finds_a_bug_that_was_fixed_and_came_back():
    history = [BUG, BUG, GONE, GONE, BUG]
    assert find_boundary(5, history.__getitem__, hints=[4, 1, 2]) == (3, 4, True)
    assert find_boundary(3, [BUG, BUG, BUG].__getitem__, hints=[1]) is None
