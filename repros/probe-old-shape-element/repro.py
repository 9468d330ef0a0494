"""A model that 1.8.5 saved, where shape(x)[1] had the shape [1], can still concatenate it."""

import os

import numpy as np
from paddle import inference

config = inference.Config("model/net.pdmodel", "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
predictor = inference.create_predictor(config)
x = np.arange(8, dtype="float32").reshape(2, 4)
predictor.get_input_handle("x").copy_from_cpu(x)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = 2 * x.reshape(4, 2)
assert np.array_equal(got, want), "the old reshape is wrong: %s" % got
