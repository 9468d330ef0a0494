"""A model that 2.6.2 saved with round still rounds ties away from zero, as it did there."""

import os

import numpy as np
from paddle import inference

config = inference.Config("model/net.pdmodel", "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
config.disable_mkldnn()  # oneDNN rounds ties to even in 2.6.2 too
predictor = inference.create_predictor(config)
x = np.arange(8, dtype="float32").reshape(2, 4) / 4
predictor.get_input_handle("x").copy_from_cpu(x)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = np.floor(2 * x + 0.5)
assert np.array_equal(got, want), "the saved round breaks ties otherwise: %s" % got
