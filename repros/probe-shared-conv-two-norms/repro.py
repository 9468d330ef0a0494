"""The predictor runs a convolution that two levels share, with a batch norm for each."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

data = np.arange(4, dtype="float32").reshape(1, 1, 2, 2)


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2D(1, 1, 1, weight_attr=fixed([[[[2]]]]), bias_attr=False)
        self.first = nn.BatchNorm2D(1, weight_attr=fixed([3]))
        self.second = nn.BatchNorm2D(1, weight_attr=fixed([5]))

    def forward(self, x):
        return paddle.concat([self.first(self.conv(x)), self.second(self.conv(x * x))])


net = Net()
net.eval()
paddle.jit.save(net, "model/net", [paddle.static.InputSpec(data.shape)])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
if "--workaround" in sys.argv:
    config.switch_ir_optim(False)
predictor = inference.create_predictor(config)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = np.concatenate([6 * data, 10 * data**2]) / np.sqrt(1 + 1e-5)
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the shared weight is scaled by both norms: %s" % got
)
