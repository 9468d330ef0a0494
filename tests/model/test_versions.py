import pytest
from hypothesis import given
from hypothesis import strategies as st

from paddle_repros.model.versions import Span, is_final, release

triples = st.tuples(st.integers(1, 3), st.integers(0, 11), st.integers(0, 3))


def text(triple):
    return ".".join(map(str, triple))


@pytest.mark.parametrize(
    ("build", "judged_as"),
    [
        ("2.0.0rc1", "2.0.0"),
        ("1.8.4.post97", "1.8.4"),
        ("3.0.0.dev20250717", "3.0.0"),
        ("3.4.0.post20260528+5f0986092f2", "3.4.0"),
        ("v2.6", "2.6.0"),
    ],
)
def test_a_build_is_judged_as_the_release_it_leads_to(build, judged_as):
    assert release(build) == release(judged_as)


def test_a_per_commit_build_is_newest():
    assert "0.0.0" in Span(since="99.0")
    assert "0.0.0" not in Span(before="99.0")


def test_only_releases_are_final():
    builds = ["1.8.4.post97", "3.3.1", "2.0.0rc1", "3.4.0.post20260528", "3.0.0.dev1", "0.0.0"]
    assert [build for build in builds if is_final(build)] == ["1.8.4.post97", "3.3.1"]


@given(st.lists(triples, min_size=2, max_size=2, unique=True).map(sorted), triples)
def test_a_range_holds_its_start_and_not_its_end(ends, version):
    span = Span(*map(text, ends))
    assert (text(version) in span) == (ends[0] <= version < ends[1])
    assert text(ends[0]) in span
    assert text(ends[1]) not in span
