"""The CPU predictor runs an upsampling layer with oneDNN switched on."""

import os
import sys

import numpy as np
import paddle
from paddle import inference


class Upsample(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        one = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(1.0))
        self.conv = paddle.nn.Conv2D(1, 1, 1, weight_attr=one)

    def forward(self, x):
        return paddle.nn.functional.interpolate(self.conv(x), scale_factor=2, mode="nearest")


paddle.jit.save(Upsample(), "model/net", [paddle.static.InputSpec([1, 1, 2, 2], "float32")])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
if "--workaround" in sys.argv:
    config.disable_mkldnn()
else:
    config.enable_mkldnn()
predictor = inference.create_predictor(config)
data = np.arange(4, dtype="float32").reshape(1, 1, 2, 2)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
assert np.array_equal(got, data.repeat(2, 2).repeat(2, 3)), "unexpected result: %s" % got
