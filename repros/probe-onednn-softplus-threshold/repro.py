"""Above its threshold softplus is the identity, in the predictor too."""

import glob
import sys
import tempfile

import numpy as np
import paddle

a, folder = np.array([[0.25, 0.75]], "float32"), tempfile.mkdtemp()
net = paddle.nn.Softplus(beta=2, threshold=1)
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
want = np.where(2 * a > 1, a, np.log1p(np.exp(2 * a)) / 2)
assert np.allclose(got, want, atol=1e-4), "softplus is wrong in the predictor: %s" % got
