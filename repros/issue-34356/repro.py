"""unbind splits an empty tensor along one of its non-empty axes."""

import numpy as np
import paddle

parts = paddle.unbind(paddle.to_tensor(np.zeros((0, 3, 2), dtype="float32")), axis=1)
shapes = [list(part.shape) for part in parts]
assert shapes == [[0, 2]] * 3, "unbind of an empty tensor gives shapes %s" % shapes
