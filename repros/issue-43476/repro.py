"""With oneDNN on, a LayerNorm normalizes over its last two axes."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

data = np.arange(24, dtype="float32").reshape(2, 3, 4) ** 2


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.norm = nn.LayerNorm([3, 4])

    def forward(self, x):
        return self.norm(x)


net = Net()
net.eval()
paddle.jit.save(net, "model/net", [paddle.static.InputSpec(data.shape)])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
if "--workaround" not in sys.argv:
    config.enable_mkldnn()
elif hasattr(config, "disable_mkldnn"):
    config.disable_mkldnn()
predictor = inference.create_predictor(config)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = (data - data.mean((1, 2), keepdims=True)) / data.std((1, 2), keepdims=True)
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the layer norm is wrong: %s" % got
)
