"""A small transformer block saved by 1.8.5 loads and gives the same numbers."""

import os

import numpy as np
from paddle import inference

config = inference.Config("model/net.pdmodel", "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
predictor = inference.create_predictor(config)
predictor.get_input_handle("x").copy_from_cpu(np.load("x.npy"))
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = np.load("y.npy")
assert got.shape == want.shape, "the output has the shape %s" % (got.shape,)
assert np.allclose(got, want, atol=2e-3), "the output differs from the saved one: %s" % got
