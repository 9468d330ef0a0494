"""The dynamic-graph linear warm-up climbs from start_lr, not from zero."""

import os

import numpy as np
import paddle.fluid as fluid

place = fluid.CUDAPlace(0) if os.environ.get("REPRO_DEVICE") == "gpu" else fluid.CPUPlace()
with fluid.dygraph.guard(place):
    schedule = fluid.dygraph.learning_rate_scheduler.LinearLrWarmup(
        learning_rate=1.0, warmup_steps=10, start_lr=0.5, end_lr=1.0, begin=1
    )
    got = [schedule().numpy().item() for _ in range(3)]
assert np.allclose(got, [0.55, 0.6, 0.65]), "warm-up ignores start_lr: %s" % got
