"""In dynamic mode, an embedding with sparse gradients can be trained."""

import sys

import numpy as np
import paddle.fluid as fluid

with fluid.dygraph.guard(fluid.CPUPlace()):
    sparse = "--workaround" not in sys.argv
    options = {"size": [3, 1], "is_sparse": sparse, "param_attr": fluid.initializer.Constant(1.0)}
    try:
        table = fluid.dygraph.Embedding(**options)
        sgd = fluid.optimizer.SGD(1.0, parameter_list=table.parameters())
    except TypeError:  # the first releases want a name, and find the parameters themselves
        table = fluid.dygraph.Embedding("table", **options)
        sgd = fluid.optimizer.SGD(1.0)
    loss = fluid.layers.reduce_sum(table(fluid.dygraph.to_variable(np.array([[1]], "int64"))))
    loss.backward()
    sgd.minimize(loss)
    got = table.parameters()[0].numpy()
assert got.tolist() == [[1], [0], [1]], "unexpected table: %s" % got
