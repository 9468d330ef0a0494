"""A feature pyramid, as in a text detector, runs on a strip that is 48 pixels high."""

import os
import sys

import numpy as np
import paddle


class Pyramid(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        one = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(1.0))
        self.to_sixteenth = paddle.nn.Conv2D(1, 1, 1, stride=16, weight_attr=one)
        self.halve = paddle.nn.Conv2D(1, 1, 1, stride=2, weight_attr=one)

    def forward(self, x):
        fine = self.to_sixteenth(x)
        return fine + paddle.nn.functional.interpolate(self.halve(fine), scale_factor=2)


paddle.set_device("cpu")
paddle.jit.save(Pyramid(), "model/net", [paddle.static.InputSpec([1, 1, None, None], "float32")])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = paddle.inference.Config(graph, "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
elif hasattr(config, "disable_mkldnn"):
    config.disable_mkldnn()
predictor = paddle.inference.create_predictor(config)
strip = np.ones((1, 1, 64 if "--workaround" in sys.argv else 48, 320), "float32")
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(strip)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert got.shape[-1] == 20 and np.allclose(got, 2), "wrong features: %s" % got
