"""paddle.load gives the state dict of a model that 2.6.2 exported with jit.save."""

import os
import sys

if "--workaround" in sys.argv:
    os.environ["FLAGS_enable_pir_api"] = "0"

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
got = np.array(paddle.load("model/net")["weight"])
assert np.array_equal(got, np.arange(8).reshape(4, 2)), "the old weight is wrong: %s" % got
