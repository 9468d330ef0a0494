"""A complex tensor is printed with the precision that set_printoptions asks for."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
paddle.set_printoptions(precision=2)
text = str(paddle.to_tensor(np.complex64([1 / 3 + 2j / 3])))
assert "0.33" in text, "unexpected text: %s" % text
assert "0.333" not in text, "complex values ignore the print precision: %s" % text
