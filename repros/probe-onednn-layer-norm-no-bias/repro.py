"""The predictor scales by LayerNorm's weight when there is no bias."""

import glob
import sys
import tempfile

import numpy as np
import paddle

three = paddle.nn.initializer.Constant(3.0)
a, folder = np.array([[1.0, 2.0, 4.0]], "float32"), tempfile.mkdtemp()
net = paddle.nn.LayerNorm(3, weight_attr=paddle.ParamAttr(initializer=three), bias_attr=False)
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
want = 3 * (a - a.mean()) / np.sqrt(a.var() + 1e-5)
assert np.allclose(got, want, atol=1e-4), "LayerNorm is wrong in the predictor: %s" % got
