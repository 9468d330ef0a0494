"""With oneDNN on, a scaled tensor can feed both a matmul and another operator."""

import os
import sys

import numpy as np
import paddle
from paddle import inference


class Shared(paddle.nn.Layer):
    def __init__(self):
        super().__init__()
        self.bias = self.create_parameter([2], is_bias=True)

    def forward(self, x):
        scaled = x * 2
        return (
            paddle.matmul(scaled, paddle.abs(x)) + paddle.transpose(scaled, [0, 2, 1]) + self.bias
        )


paddle.jit.save(Shared(), "model/net", [paddle.static.InputSpec([1, 2, 2], "float32")])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
config.enable_mkldnn()
if "--workaround" in sys.argv:
    config.delete_pass("scale_matmul_fuse_pass")
predictor = inference.create_predictor(config)
data = np.arange(4, dtype="float32").reshape(1, 2, 2)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = 2 * np.matmul(data, data) + 2 * data.transpose(0, 2, 1)
assert np.allclose(got, want), "unexpected result: %s" % got
