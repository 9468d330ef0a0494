"""to_tensor(dtype=bfloat16) rounds in the same way as astype(bfloat16)."""

import os
import sys

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
data = np.linspace(0.3, 0.7, 64)
cast = paddle.to_tensor(data).astype(paddle.bfloat16)
if "--workaround" in sys.argv:
    direct = paddle.to_tensor(data, dtype="float32").astype(paddle.bfloat16)
else:
    direct = paddle.to_tensor(data, dtype=paddle.bfloat16)
cast, direct = cast.astype("float32").numpy(), direct.astype("float32").numpy()
assert np.allclose(direct, data, rtol=0.01), "to_tensor garbles bfloat16 values: %s" % direct[:3]
differing = (direct != cast).sum()
assert differing == 0, "to_tensor and astype round differently: %d of 64" % differing
