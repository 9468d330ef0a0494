"""A model that 1.8.5 saved with relu6(threshold=3) still clips at 3."""

import os

import numpy as np
from paddle import inference

config = inference.Config("model/net.pdmodel", "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
predictor = inference.create_predictor(config)
x = np.arange(8, dtype="float32").reshape(2, 4) - 2
predictor.get_input_handle("x").copy_from_cpu(x)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = np.clip(2 * x, 0, 3)
assert np.array_equal(got, want), "the saved threshold of relu6 is ignored: %s" % got
