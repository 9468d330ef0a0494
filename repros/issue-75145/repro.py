"""load_inference_model reads a model that 2.6.2 saved."""

import os
import sys

if "--workaround" in sys.argv:
    os.environ["FLAGS_enable_pir_api"] = "0"

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.enable_static()
executor = paddle.static.Executor()
program, _, outputs = paddle.static.load_inference_model("model/net", executor)
x = np.arange(8, dtype="float32").reshape(2, 4)
(got,) = executor.run(program, {"x": x}, outputs)
assert np.allclose(got, x @ np.arange(8).reshape(4, 2)), "the old model is wrong: %s" % got
