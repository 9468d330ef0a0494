"""With oneDNN on, a residual block of a channels-last Conv1D and a batch norm runs."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

mix = np.float32([[1, 2], [3, 5]])
data = np.arange(30, dtype="float32").reshape(3, 5, 2)


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv1D(
            2, 2, 1, weight_attr=fixed(mix[:, :, None]), bias_attr=fixed([1, 2]), data_format="NLC"
        )
        self.norm = nn.BatchNorm1D(2, data_format="NLC")

    def forward(self, x):
        return x + self.norm(nn.functional.relu(self.conv(x)))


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
want = data + (data @ mix.T + [1, 2]) / np.sqrt(1 + 1e-5)
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the channels-last block is wrong: %s" % got
)
