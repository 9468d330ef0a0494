import pytest
from msgspec.structs import replace

from paddle_repros.envs import local
from paddle_repros.envs.selection import select
from paddle_repros.errors import Unavailable
from paddle_repros.running.runner import open_runner

pytestmark = pytest.mark.paddle


def test_a_gpu_cell_never_falls_back_to_the_cpu(monkeypatch):
    monkeypatch.setattr(local, "check_gpu_driver", lambda: None)
    with pytest.raises(Unavailable, match="failed its smoke test"):
        open_runner(replace(select(names=["1.6.1"])[0], device="gpu")).__enter__()
