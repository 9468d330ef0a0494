"""jit.load reads a model that 2.6.2 saved."""

import os
import sys

if "--workaround" in sys.argv:
    os.environ["FLAGS_enable_pir_api"] = "0"

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = np.arange(8, dtype="float32").reshape(2, 4)
got = paddle.jit.load("model/net")(paddle.to_tensor(x)).numpy()
assert np.allclose(got, x @ np.arange(8).reshape(4, 2)), "the old model is wrong: %s" % got
