"""When two answers agree, and when two samples come from one distribution."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from probing import answer

from paddle_repros.model.comparison import Kind
from paddle_repros.probes.answers import Rule, mismatch, unsteady
from paddle_repros.probes.distributions import shift
from paddle_repros.probes.inside.values import MOST_VALUES, sample
from paddle_repros.probes.steps import DRAWS

ONES = np.ones(3, "float32")


def kind(wanted, got, **rule):
    found = mismatch(answer(wanted), answer(got), Rule(**rule))
    return found and found.kind


@pytest.mark.parametrize(
    ("dtype", "unseen", "seen"),
    [("float64", 1e-9, 1e-6), ("float32", 1e-6, 1e-3), ("float16", 2e-3, 5e-2)],
)
def test_tolerances_follow_the_dtype(dtype, unseen, seen):
    base = np.array([1.0, 300.0], dtype)
    assert [kind(base, base * (1 + step)) for step in (unseen, seen)] == [None, Kind.VALUE]


@pytest.mark.parametrize(
    ("wanted", "got", "expected"),
    [
        (np.array([2**53]), np.array([2**53 + 1]), Kind.VALUE),
        (np.array([np.nan]), np.array([0.0]), Kind.VALUE),
        (np.array([0.0]), np.array([np.nan]), Kind.VALUE),
        (np.array([np.inf]), np.array([-np.inf]), Kind.VALUE),
        (np.array([1e30, 1.0]), np.array([1e30, 2.0]), Kind.VALUE),
        (np.array([1j]), np.array([-1j]), Kind.VALUE),
        (np.array([np.nan, 0.0]), np.array([np.nan, -0.0]), None),
        (ONES, ONES[None], Kind.SHAPE),
        (ONES, 2 * ONES[None], Kind.VALUE),
        (ONES, ONES.astype("float64"), Kind.DTYPE),
        ([ONES], [ONES, ONES], Kind.SHAPE),
        (ONES, None, Kind.SHAPE),
        ("float32", "float64", Kind.VALUE),
    ],
)
def test_what_differs(wanted, got, expected):
    assert kind(wanted, got) == expected


def test_a_lost_gradient_differs_unless_it_was_zero():
    assert kind([ONES, ONES], [ONES, None], gradient=True) == Kind.GRADIENT
    assert kind([ONES, 0 * ONES], [ONES, None], gradient=True) is None
    assert kind([None, ONES], [ONES, ONES], gradient=True) is None


def test_a_kink_allows_any_gradient():
    slopes = np.array([np.nan, 1.0, 1.0])
    assert kind([slopes], [ONES], gradient=True, gaps=True, across_routes=True) is None
    assert kind([slopes], [2 * ONES], gradient=True, gaps=True, across_routes=True) == Kind.GRADIENT


def test_only_the_output_that_varies_is_unsteady():
    assert unsteady(answer([ONES, ONES]), [answer([ONES, 2 * ONES])], Rule()) == ["[1]"]
    assert unsteady(answer(ONES), [answer(ONES[:2])], Rule()) is None


@given(arrays.arrays(st.sampled_from(["float32", "float64", "int64", "bool"]), st.integers(1, 9)))
def test_an_answer_agrees_with_itself_in_another_shape_but_for_the_shape(values):
    assert (kind(values, values.copy()), kind(values, values[None])) == (None, Kind.SHAPE)


@given(st.integers(1, 10**7))
def test_a_large_tensor_is_sampled_to_its_last_element(size):
    taken = range(size)[sample(size)]
    assert (taken[-1], len(taken) <= MOST_VALUES) == (size - 1, True)


def draws(make, seed):
    rng = np.random.default_rng(seed)
    return answer([make(rng) for _ in range(DRAWS)])


SAMPLERS = {
    "uniform": lambda rng: rng.uniform(-1, 1, 300),
    "another range": lambda rng: rng.uniform(0, 1, 300),
    "wider": lambda rng: rng.uniform(-1.1, 1.1, 300),
    "normal, as wide": lambda rng: rng.normal(0, 3**-0.5, 300),
    "heavy tails": lambda rng: rng.standard_cauchy(300),
    "whole channels": lambda rng: np.repeat(rng.integers(0, 2, 3), 100),
    "rounding": lambda rng: rng.permutation(np.linspace(0, 1, 300, dtype="float32")),
}


def test_a_distribution_differs_from_every_other_and_never_from_itself():
    for one, make in SAMPLERS.items():
        found = {n: bool(shift(draws(make, 1), draws(other, 2))) for n, other in SAMPLERS.items()}
        assert found == {name: name != one for name in SAMPLERS}
