"""Which suspicions become differences. The answers are invented; it is the logic that is tested."""

import numpy as np
import pytest
from probing import CRASH, ERROR, HANG, Scripted, trials

from paddle_repros.model.comparison import Kind
from paddle_repros.probes import between_builds, between_routes, causes, differences, scripts
from paddle_repros.probes.answers import Answer
from paddle_repros.probes.steps import DRAWS

RIGHT, WRONG = np.array([1, 2, 3], "float32"), np.array([1, 2, 4], "float32")


def always(out):
    return lambda trial, process, run: out


def by_route(default=RIGHT, **outs):
    return lambda trial, process, run: outs.get(trial.route.name.replace(" ", "_"), default)


def settled(old, new, every=None):
    every = every or trials()
    hidden = [trial.along("finite differences") for trial in every]
    sides = [Scripted(gives, [*every, *hidden]) for gives in (old, new)]
    return causes.settle(every, sides, lambda trial: between_builds.sign_of(trial, *sides)).causes


def compared(old, new, every=None):
    return [("fixed " * cause.fixed) + cause.kind for cause in settled(old, new, every)]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (RIGHT, RIGHT, []),
        (RIGHT, WRONG, ["value"]),
        (RIGHT, ERROR, ["error"]),
        (RIGHT, CRASH, ["crash"]),
        (RIGHT, HANG, ["hang"]),
        (ERROR, CRASH, ["crash"]),
        (ERROR, ERROR, []),
        (CRASH, CRASH, []),
        (HANG, CRASH, ["crash"]),
        (CRASH, RIGHT, ["fixed crash"]),
        (ERROR, RIGHT, ["fixed error"]),
    ],
)
def test_steady_answers(old, new, expected):
    assert compared(always(old), always(new)) == expected


@pytest.mark.parametrize("once", [WRONG, ERROR, CRASH, HANG])
def test_what_another_probe_caused_is_no_difference_and_hides_none(once):
    def polluted(trial, process, run):
        return RIGHT if process else once

    assert compared(always(RIGHT), polluted) == []
    assert compared(polluted, always(RIGHT)) == []
    if once is not WRONG:
        assert compared(polluted, always(WRONG)) == ["value"]


def test_a_crash_counts_if_it_comes_twice_and_never_on_the_baseline():
    def crashing_in(*processes):
        return lambda trial, process, run: CRASH if process in processes else RIGHT

    assert compared(always(RIGHT), crashing_in(0, 3)) == ["crash"]
    assert compared(crashing_in(4), always(CRASH)) == []


def test_a_crash_is_fixed_only_if_it_always_came_and_now_never_does():
    def crashing_in(*processes):
        return lambda trial, process, run: CRASH if process in processes else RIGHT

    assert compared(crashing_in(0, 1), always(RIGHT)) == []
    assert compared(always(CRASH), crashing_in(3)) == []


def test_a_crash_that_comes_now_and_then_gives_the_baseline_more_tries():
    def crashing_in(*processes):
        return lambda trial, process, run: CRASH if process in processes else RIGHT

    assert compared(crashing_in(11), crashing_in(0, 3)) == []


@pytest.mark.parametrize(
    ("on_the_view", "elsewhere", "expected"),
    [(WRONG, CRASH, 0), (RIGHT, CRASH, 1), (WRONG, WRONG, 1)],
)
@pytest.mark.parametrize("ending", [CRASH, ERROR])
def test_an_ending_is_luck_only_where_the_baseline_strays_and_crashes_too(
    on_the_view, elsewhere, expected, ending
):
    def build(first):
        def gives(trial, process, run):
            sliced = first if trial.probe.inputs[0].size == 3 else elsewhere
            return RIGHT if trial.route.name == "eager" else sliced

        return gives

    ending_kind = ending.failure
    every = trials("P.sin(<f32 {3|4}>)", ("eager", "sliced inputs"))
    assert compared(build(on_the_view), build(ending), every) == [ending_kind] * expected


def test_a_probe_that_is_slow_on_both_builds_is_no_hang():
    assert compared(lambda trial, process, run: RIGHT if process else HANG, always(HANG)) == []


def test_memory_that_was_never_written_counts_only_if_the_baseline_wrote_it():
    def unwritten(offset):
        return lambda trial, process, run: RIGHT + offset + (run == 1)

    assert compared(unwritten(0), unwritten(5)) == []
    assert compared(always(RIGHT), unwritten(5)) == ["value"]
    assert compared(unwritten(0), always(RIGHT[:2])) == ["shape"]


def test_a_value_that_differs_from_process_to_process_is_no_difference():
    assert compared(lambda trial, process, run: RIGHT + process, always(WRONG)) == []


def test_a_random_output_is_compared_by_its_distribution():
    def uniform(low, stream):
        def gives(trial, process, run):
            rng = np.random.default_rng([stream, max(run - 1, 0)])
            return list(rng.uniform(low, 1, (DRAWS, 50))) if trial.route.once else rng.random(3)

        return gives

    assert compared(uniform(-1, 0), uniform(-1, 1)) == []
    assert compared(uniform(-1, 0), uniform(0, 1)) == ["distribution"]
    entries = (settled(uniform(-1, 0), uniform(low, 1)).popitem() for low in (0, 0, -99))
    first, again, other = (differences.difference(*entry).id for entry in entries)
    assert first == again != other
    assert compared(uniform(-1, 0), always(np.array([0.5, np.nan, 0.5]))) == ["value"]


def test_a_value_that_comes_to_agree_with_its_oracle_is_a_fix():
    every = trials(routes=("eager", "sliced inputs"))
    broken = by_route(sliced_inputs=WRONG)
    assert compared(broken, by_route(), every) == ["fixed value"]
    assert compared(by_route(), broken, every) == ["value"]
    assert compared(broken, by_route(sliced_inputs=-WRONG), every) == []


def test_one_fault_is_one_entry_however_many_probes_and_routes_see_it():
    every = trials("P.sin(<f32 3{| 0:1| 1:2}>)", ("eager", "sliced inputs", "gradients"))
    ((cause, seen),) = settled(by_route(), by_route(WRONG), every).items()
    found = differences.difference(cause, seen)
    assert (found.api, found.routes, found.probes) == ("paddle.sin", ("eager",), 3)
    assert found.call == "paddle.sin(x0)  # x0: float32[3]"


def test_a_changed_shape_hides_no_crash_or_wrong_gradient():
    every = trials(routes=("eager", "sliced inputs", "gradients"))
    new = by_route(RIGHT[None], sliced_inputs=CRASH, gradients=WRONG)
    assert sorted(compared(by_route(), new, every)) == ["crash", "gradient", "shape"]


@pytest.mark.parametrize("gradient", [RIGHT * np.nan, -RIGHT, None])
def test_a_changed_or_fixed_value_hides_no_broken_gradient(gradient):
    every = trials(routes=("eager", "gradients"))
    slopes = {"gradients": [RIGHT], "finite_differences": [RIGHT]}
    broken = slopes | {"gradients": [gradient]}
    assert compared(by_route(**slopes), by_route(eager=WRONG, **broken), every) == [
        *("value", "gradient")
    ]
    fixed = compared(by_route(eager=WRONG, **slopes), by_route(**broken), every)
    assert sorted(fixed) == ["fixed value", "gradient"]


def test_a_fix_of_one_gradient_hides_no_loss_of_another():
    every, slopes = trials(routes=("eager", "gradients")), [RIGHT, RIGHT]
    old = by_route(gradients=[WRONG, RIGHT], finite_differences=slopes)
    new = by_route(gradients=[RIGHT, None], finite_differences=slopes)
    assert compared(old, new, every) == ["gradient"]


@pytest.mark.parametrize(("later", "kind"), [(WRONG, "value"), (ERROR, "error")])
def test_being_right_on_the_first_call_alone_is_a_difference(later, kind):
    def first_only(trial, process, run):
        return RIGHT if process and not run else later

    assert compared(always(RIGHT), first_only) == [kind]


@pytest.mark.parametrize(
    ("then", "now"),
    [(Answer("exception", classes=("OSError",)), ERROR), (Answer("hang", assumed=True),) * 2],
)
def test_a_full_disk_or_a_trial_that_was_not_run_hides_nothing(then, now):
    def side(batch, alone):
        return lambda trial, process, run: alone if process else batch

    assert compared(side(then, RIGHT), side(now, ERROR)) == ["error"]


def test_a_real_fault_behind_many_false_alarms_is_found():
    every = trials("P.sin(<f32 3 0:{1|2|3|4|5|6|7|8|9|10}>)")

    def new(trial, process, run):
        return WRONG if not process or trial is every[-1] else RIGHT

    assert compared(always(RIGHT), new, every) == ["value"]


def test_an_id_changes_when_the_difference_spreads_or_alters():
    every = trials("P.sin(<f32 3{| 0:1}>)")

    def id_with(wrong, value=WRONG):
        new = lambda trial, process, run: value if trial in wrong else RIGHT  # noqa: E731
        (entry,) = settled(always(RIGHT), new, every).items()
        return differences.difference(*entry).id

    assert id_with(every[:1]) == id_with(every[:1]) != id_with(every)
    assert id_with(every, WRONG * 1.0001) == id_with(every) != id_with(every, WRONG * np.nan)


@pytest.mark.parametrize(
    ("outs", "expected"),
    [
        ({}, []),
        ({"sliced_inputs": WRONG}, [Kind.VALUE]),
        ({"sliced_inputs": ERROR}, [Kind.ERROR]),
        ({"float64": ERROR}, []),
        ({"float64": CRASH}, [Kind.CRASH]),
        ({"gradients": WRONG}, [Kind.GRADIENT]),
        ({"load": WRONG, "predictor": WRONG}, [Kind.VALUE]),
    ],
)
def test_one_builds_routes_must_agree(outs, expected):
    every = trials(routes=("eager", "sliced inputs", "float64", "gradients", "load", "predictor"))
    side = Scripted(by_route(**outs), [*every, every[0].along("finite differences")])
    found = causes.settle(every, [side], lambda trial: between_routes.sign_of(trial, side))
    assert [cause.kind for cause in found.causes] == expected


def test_a_script_checks_the_values_that_differed():
    ((sign,),) = settled(always(RIGHT), always(WRONG)).values()
    check = "".join(scripts.script(sign).splitlines(True)[-2:])
    exec(check, {"np": np, "out": RIGHT})
    with pytest.raises(AssertionError, match=r"paddle\.sin gives a wrong value"):
        exec(check, {"np": np, "out": WRONG})
