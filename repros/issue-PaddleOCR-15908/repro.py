"""The predictor runs a model with a pooling layer that 3.3.1 saved."""

import os

import numpy as np
import paddle

config = paddle.inference.Config("model/net.json", "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
predictor = paddle.inference.create_predictor(config)
data = np.arange(16, dtype="float32").reshape(1, 1, 4, 4)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert np.allclose(got, 2 * data[..., 1::2, 1::2]), "wrong maxima: %s" % got
