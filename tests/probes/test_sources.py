"""The tables, docstring examples, and the programs that routes make of them."""

import ast

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as numpy_strategies
from probing import CRASH, answer

from paddle_repros import InputError
from paddle_repros.model.comparison import Kind
from paddle_repros.probes import arrays, examples, own, scripts, tables
from paddle_repros.probes.answers import Rule, mismatch
from paddle_repros.probes.routes import ROUTES
from paddle_repros.probes.signs import Sign
from paddle_repros.probes.trial import Trial, trials_of


def row(text):
    return list(tables.read(text, {}))


def test_a_row_gives_a_probe_for_each_choice():
    found = row("$BOTH = sum|mean\nP.{$BOTH}(<f32 2x3>, {|axis={0|1}})")
    calls = [f"paddle.{n}(x0{a})" for n in ("sum", "mean") for a in ("", ", axis=0", ", axis=1")]
    assert [probe.code for probe in found] == calls
    assert {(one.dtype, one.shape) for p in found for one in p.inputs} == {("float32", (2, 3))}


@pytest.mark.parametrize(
    ("text", "api"),
    [
        ("F.relu(<f32 2>)", "paddle.nn.functional.relu"),
        ("<f32 2>.clone().fill_(2)", "paddle.Tensor.fill_"),
        ("<f32 2>[::-1]", "paddle.Tensor.__getitem__"),
        ("<f32 2> < <f32 2>", "paddle.Tensor.__lt__"),
        ("P.exp(@P.sin(<f32 2>))", "paddle.sin"),
        ("P.grad :: x = <f32 2>; x", "paddle.grad"),
    ],
)
def test_a_probe_is_named_for_its_api(text, api):
    assert row(text)[0].api == api


def test_only_a_plain_call_is_respelled():
    texts = "P.add(<f32 2>, (1, 2))\nP.add(<f32 2>, 1).sum(0)\nP.add(1, <f32 2>)"
    assert [probe.call for probe in row(texts)] == [("add", "(1, 2)"), None, None]


def test_a_layer_is_made_once_outside_the_call():
    (probe,) = row("F.relu(nn.Sequential(nn.Linear(2, 2))(<f32 2>))")
    assert "return paddle.nn.functional.relu(self[0](x0))" in probe.definition
    assert "f = Net([paddle.nn.Sequential(paddle.nn.Linear(2, 2))])" in probe.definition


def test_every_table_probe_is_python_and_its_script_makes_the_same_inputs():
    for definition in {probe.definition for probe in tables.shipped()}:
        ast.parse(definition, feature_version=(3, 7))
    for one in {one.key: one for probe in tables.shipped() for one in probe.inputs}.values():
        again = eval(one.source, {"np": np})
        assert (again.dtype, again.shape, again.tobytes()) == (one.dtype, one.shape, one.data)


@given(numpy_strategies.arrays(st.sampled_from(["f2", "f4", "f8", "c8", "i8", "?"]), (2, 2)))
def test_an_array_is_written_so_that_it_reads_back(values):
    source = arrays.Input(values.dtype.name, values.shape, values.tobytes()).source
    np.testing.assert_array_equal(eval(source, {"np": np}), values, strict=True)


@pytest.mark.parametrize("route", [name for name, r in ROUTES.items() if not r.hidden])
def test_the_longest_script_of_each_route_is_under_25_lines(route):
    (probe,) = row("nn.Bilinear(2, 2, 2)(<f32 2>, <f32 2>, <f32 2>, <f32 2>)")
    trial, wanted, got = Trial(probe, ROUTES[route]), answer(np.ones(2)), answer(np.zeros(2))
    detail = mismatch(wanted, got, Rule())
    for sign in (
        Sign(trial, Kind.VALUE, wanted, got, detail),
        Sign(trial, Kind.CRASH, None, CRASH),
    ):
        ast.parse(scripts.script(sign), feature_version=(3, 7))
        assert len(scripts.script(sign).splitlines()) < 25


def test_a_route_needs_its_api_and_its_device():
    (probe,) = row("P.exp(<f32 2>)")

    def routes(apis, gpu):
        return {trial.route.name for trial in trials_of(probe, apis, gpu)}

    assert routes((), True) - routes((), False) == {"gpu", "gradients on the gpu"}
    assert "in place" in routes(["paddle.exp_"], False) - routes((), False)


@pytest.mark.parametrize("prompt", ["", ">>> "])
def test_examples_are_read_with_or_without_prompts(prompt):
    output = "        2\n" if prompt else ""
    doc = (
        "Adds.\n\n    .. code-block:: python\n        :name: first\n\n"
        f"        {prompt}a = 1  # doctest: +SKIP('why')\n        {prompt}print(a + 1)\n{output}\n"
        "    More words.\n\n    .. code-block:: text\n\n        b = 2\n"
    )
    assert [ast.unparse(ast.parse(p)) for p in examples.programs(doc)] == ["a = 1\nprint(a + 1)"]


def test_a_script_or_model_that_is_none_is_named(tmp_path):
    (tmp_path / "a.py").write_text("def (")
    with pytest.raises(InputError, match=r"a\.py: line 1"):
        own.read_script(tmp_path / "a.py")
    (tmp_path / "net.pdiparams").touch()
    with pytest.raises(InputError, match=r"no net\.json or \.pdmodel"):
        own.read_model(tmp_path / "net.pdiparams")
