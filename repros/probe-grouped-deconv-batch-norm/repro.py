"""The predictor applies a batch norm to the right channels of a grouped transposed convolution."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

weight = np.arange(1, 9, dtype="float32").reshape(4, 2, 1, 1)
scale = np.float32([1, 2, 3, 4])
data = np.arange(16, dtype="float32").reshape(1, 4, 2, 2) / 16


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.up = nn.Conv2DTranspose(4, 4, 1, groups=2, weight_attr=fixed(weight), bias_attr=False)
        self.norm = nn.BatchNorm2D(4, weight_attr=fixed(scale))

    def forward(self, x):
        return self.norm(self.up(x))


net = Net()
net.eval()
paddle.jit.save(net, "model/net", [paddle.static.InputSpec(data.shape)])
graph = "model/net.json" if os.path.exists("model/net.json") else "model/net.pdmodel"
config = inference.Config(graph, "model/net.pdiparams")
if os.environ.get("REPRO_DEVICE") == "gpu":
    config.enable_use_gpu(100, 0)
if "--workaround" in sys.argv:
    config.switch_ir_optim(False)
    if hasattr(config, "disable_mkldnn"):
        config.disable_mkldnn()
predictor = inference.create_predictor(config)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(data)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
up = np.einsum("gio,gihw->gohw", weight.reshape(2, 2, 2), data.reshape(2, 2, 2, 2))
want = up.reshape(1, 4, 2, 2) * scale[:, None, None] / np.sqrt(1 + 1e-5)
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the folded batch norm scales the wrong channels: %s" % got
)
