"""A model that 1.8.5 saved with fluid.layers.zeros_like still runs."""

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
want = np.concatenate([2 * x, np.zeros_like(x)])
assert np.array_equal(got, want), "the old zeros_like is wrong: %s" % got
