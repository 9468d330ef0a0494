"""With oneDNN on, a vector is divided by a matrix."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

feed = {"x": np.float32([1, 4, 9]), "y": np.float32([[1, 2, 3], [5, 7, 8]])}


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.gain = self.create_parameter([1], fixed([2]))

    def forward(self, x, y):
        return x / (y * self.gain)


net = Net()
net.eval()
paddle.jit.save(
    net, "model/net", [paddle.static.InputSpec(a.shape, name=n) for n, a in feed.items()]
)
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
if "--workaround" not in sys.argv:
    config.enable_mkldnn()
elif hasattr(config, "disable_mkldnn"):
    config.disable_mkldnn()
predictor = inference.create_predictor(config)
for name, array in feed.items():
    predictor.get_input_handle(name).copy_from_cpu(array)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = feed["x"] / (2 * feed["y"])
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the broadcast quotient is wrong: %s" % got
)
