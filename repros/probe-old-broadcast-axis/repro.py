"""A model that 1.8.5 saved with elementwise_add(axis=0) still adds a number to each row."""

import sys

import numpy as np
from paddle import inference

config = inference.Config("model/net.pdmodel", "model/net.pdiparams")
if "--workaround" in sys.argv:
    config.disable_mkldnn()
predictor = inference.create_predictor(config)
x = np.arange(8, dtype="float32").reshape(2, 4)
predictor.get_input_handle("x").copy_from_cpu(x)
predictor.run()
got = predictor.get_output_handle(predictor.get_output_names()[0]).copy_to_cpu()
want = 2 * x + [[10], [20]]
assert np.array_equal(got, want), "the saved axis is ignored: %s" % got
