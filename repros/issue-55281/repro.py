"""With oneDNN on, a tensor that is added to a linear layer's result keeps its value."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

mix = np.float32([[1, 2], [3, 5]])
data = np.arange(6, dtype="float32").reshape(1, 3, 2)


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.linear = nn.Linear(2, 2, fixed(mix), fixed([1, 2]))

    def forward(self, x):
        skip = paddle.abs(x)
        return (self.linear(nn.functional.relu(skip)) + skip) * skip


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
want = (data @ mix + [1, 2] + data) * data
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the residual is overwritten: %s" % got
)
