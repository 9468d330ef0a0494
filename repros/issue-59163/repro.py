"""Of two values that put_along_axis writes to one place, only the one that stays has a gradient."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))
x = paddle.to_tensor(np.zeros((3, 1)), stop_gradient=False)
value = paddle.to_tensor(np.array([[5.0], [6.0], [7.0]]), stop_gradient=False)
out = paddle.put_along_axis(x, paddle.to_tensor([[0], [2], [0]]), value, 0)
result = out.numpy().ravel().tolist()
assert result in ([5, 0, 6], [7, 0, 6]), "wrong result: %s" % result
(out * paddle.to_tensor(np.array([[2.0], [3.0], [4.0]]))).sum().backward()
got, want = np.array(value.grad).ravel().tolist(), [2, 4, 0] if result[0] == 5 else [0, 4, 2]
assert got == want, "an overwritten value gets a gradient: %s" % got
