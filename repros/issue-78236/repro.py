"""DistributedStrategy keeps a configuration under protobuf 7."""

import os

import paddle
from paddle.distributed import fleet

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
strategy = fleet.DistributedStrategy()
strategy.gradient_merge_configs = {"k_steps": 4}
steps = strategy.gradient_merge_configs["k_steps"]
assert steps == 4, "wrong number of steps: %s" % steps
got = (paddle.to_tensor([1.0, 2.0]) * 3).numpy()
assert got.tolist() == [3, 6], "wrong product: %s" % got
