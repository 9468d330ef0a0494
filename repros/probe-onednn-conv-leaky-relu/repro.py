"""The predictor runs a convolution and the leaky_relu that it fuses with it."""

import glob
import sys
import tempfile

import numpy as np
import paddle

two = paddle.ParamAttr(initializer=paddle.nn.initializer.Constant(2.0))
a, folder = np.array([[[[1.0, -2.0]]]], "float32"), tempfile.mkdtemp()
net = paddle.nn.Sequential(paddle.nn.Conv2D(1, 1, 1, weight_attr=two), paddle.nn.LeakyReLU(0.1))
paddle.jit.save(net, folder + "/model", input_spec=[paddle.static.InputSpec(a.shape)])
files = ["".join(glob.glob(folder + "/*." + kind)) for kind in ("json", "pdmodel", "pdiparams")]
config = paddle.inference.Config(files[0] or files[1], files[2])
if "--workaround" not in sys.argv:
    config.enable_mkldnn()
elif hasattr(config, "disable_mkldnn"):
    config.disable_mkldnn()
predictor = paddle.inference.create_predictor(config)
predictor.get_input_handle(predictor.get_input_names()[0]).copy_from_cpu(a)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = np.maximum(2 * a, 0.2 * a)
assert np.allclose(got, want, atol=1e-4), "the fused convolution is wrong: %s" % got
