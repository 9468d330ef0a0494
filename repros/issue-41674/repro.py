"""Importing Paddle uses no constant that Pillow 9.1 has deprecated."""

import os
import warnings

import numpy as np
from PIL import Image

with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("always")
    import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
said = [str(one.message) for one in caught if "will be removed in Pillow 10" in str(one.message)]
assert not said, "the import warns: %s" % said[:1]
image = paddle.vision.transforms.resize(Image.new("L", (2, 2), 51), (4, 4))
got = paddle.vision.transforms.to_tensor(image).numpy()
assert got.shape == (1, 4, 4) and np.allclose(got, 0.2), "wrong image: %s" % got
