import datetime
import tempfile
from pathlib import Path

from cases import CELLS
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from paddle_repros.model.build import Build
from paddle_repros.rules.history import in_order, night_of
from paddle_repros.storage import history

NOON = datetime.datetime(2027, 1, 1, 12, tzinfo=datetime.UTC)


def night(days, cells, build="a"):
    made = {"build": Build("paddlepaddle", "3.3.1", "3.10", identity=build), "env_digest": build}
    results = [replace(CELLS[name], env=e, repro=r, **made) for (e, r), name in cells.items()]
    return night_of(NOON.date() + datetime.timedelta(days), NOON, results)


cells = st.dictionaries(
    st.tuples(st.sampled_from(["dev", "3.3.1"]), st.sampled_from("abc")), st.sampled_from([*CELLS])
)
nights = st.lists(st.builds(night, st.integers(0, 2), cells, st.sampled_from("ab")), max_size=5)


@settings(max_examples=60)
@given(nights.filter(bool).flatmap(lambda some: st.tuples(st.just(some), st.permutations(some))))
def test_nights_added_in_any_order_give_one_whole_history(orders):
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, name) for name in "ab"]
        for path, order in zip(paths, orders, strict=True):
            for one in order:
                history.add(path, one)
        assert paths[0].read_text() == paths[1].read_text()
        assert history.read(paths[0]) == in_order(orders[0])


def test_a_quiet_night_takes_a_short_line(tmp_path):
    for days in range(2):
        history.add(tmp_path / "h", night(days, {("dev", str(n)): "bug" for n in range(300)}))
    assert len((tmp_path / "h").read_text().splitlines()[-1]) < 100
