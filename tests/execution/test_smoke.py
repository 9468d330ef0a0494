import pytest
from helpers import env_named
from msgspec.structs import replace

from paddle_repros.envs.backends import local
from paddle_repros.execution.smoke import open_runner
from paddle_repros.model.errors import Unavailable
from paddle_repros.model.repro import Device

pytestmark = pytest.mark.paddle


def test_a_gpu_cell_never_falls_back_to_the_cpu(monkeypatch):
    monkeypatch.setattr(local, "check_gpu_driver", lambda: None)
    with pytest.raises(Unavailable, match="failed its smoke test"):
        open_runner(replace(env_named("1.6.1"), device=Device.GPU)).__enter__()
