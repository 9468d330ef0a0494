"""A warm-up that wraps another schedule loads its own state without a warning."""

import os
import warnings

import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def make():
    inner = paddle.optimizer.lr.StepDecay(0.4, step_size=2)
    return paddle.optimizer.lr.LinearWarmup(inner, warmup_steps=3, start_lr=0.0, end_lr=0.4)


state = make().state_dict()
resumed = make()
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    resumed.set_state_dict(state)
texts = [str(w.message) for w in caught if "unused values" in str(w.message)]
assert not texts, "a matching state is reported as partly unused: %s" % texts
