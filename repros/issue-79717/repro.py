"""A multiplying put_along_axis gives a zero factor the product of the others as its gradient."""

import os

import numpy as np
import paddle

paddle.set_device(os.environ.get("REPRO_DEVICE", "cpu"))


def gradients(a, b):
    x, value = (
        paddle.to_tensor([a], stop_gradient=False),
        paddle.to_tensor([b], stop_gradient=False),
    )
    paddle.put_along_axis(x, paddle.to_tensor([[0, 1]]), value, 1, reduce="mul").sum().backward()
    return np.array(x.grad)[0].tolist(), np.array(value.grad)[0].tolist()


got = gradients([2.0, 3.0, 4.0], [5.0, 7.0])
assert got == ([5, 7, 1], [2, 3]), "wrong gradients without a zero: %s" % (got,)
got = gradients([0.0, 3.0, 4.0], [5.0, 0.0])
assert got == ([5, 0, 1], [0, 3]), "wrong gradient at a factor of zero: %s" % (got,)
