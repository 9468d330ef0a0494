"""With oneDNN on, a pooled branch is added to every position of a convolution's result."""

import os
import sys

import numpy as np
import paddle
from paddle import inference, nn

mix = np.tri(16, dtype="float32")
data = np.arange(576, dtype="float32").reshape(1, 16, 6, 6) % 5


def fixed(value):
    return paddle.ParamAttr(initializer=nn.initializer.Assign(np.float32(value)))


class Net(nn.Layer):
    def __init__(self):
        super().__init__()
        self.local = nn.Conv2D(
            16, 16, 1, weight_attr=fixed(mix[:, :, None, None]), bias_attr=fixed([1] * 16)
        )
        self.pooled = nn.Conv2D(
            16, 16, 1, weight_attr=fixed(mix[:, :, None, None]), bias_attr=fixed([2] * 16)
        )

    def forward(self, x):
        return self.local(x) + self.pooled(nn.functional.adaptive_avg_pool2d(x, 1))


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
want = np.einsum("oc,nchw->nohw", mix, data + data.mean((2, 3), keepdims=True)) + 3
assert got.shape == want.shape and np.allclose(got, want, atol=1e-4), (
    "the broadcast residual is wrong: %s" % got
)
