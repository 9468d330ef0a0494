"""With oneDNN on, a channels-last convolution gives a channels-last output."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

mix = np.float32([[1, 2], [3, 5]])
data = np.arange(24, dtype="float32").reshape(1, 3, 4, 2)


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2D(
            2, 2, 1, weight_attr=fixed(mix[:, :, None, None]), bias_attr=False, data_format="NHWC"
        )

    def forward(self, x):
        return self.conv(x)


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
want = data @ mix.T
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the output is not channels-last: %s" % got
)
