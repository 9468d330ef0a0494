"""The predictor computes sinc as NumPy does."""

import glob
import sys
import tempfile

import numpy as np
import paddle


def net(x):
    return paddle.sinc(x)


a, folder = np.array([[0.25, 1.5]], "float32"), tempfile.mkdtemp()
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
want = np.sinc(a)
assert np.allclose(got, want, atol=1e-4), "sinc is wrong in the predictor: %s" % got
