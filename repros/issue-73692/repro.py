"""unique keeps NaN, and its counts add up to the number of elements."""

import numpy as np
import paddle

x = paddle.to_tensor([2.0, 2.0, np.nan, np.nan])
values, counts = [t.numpy() for t in paddle.unique(x, return_counts=True)]
assert np.isnan(values).any(), "unique drops NaN: %s" % values
assert counts.sum() == 4, "unique does not count NaN: %s, %s" % (values, counts)
