import numpy as np
from paddle import fluid
from paddle.fluid import layers

random, place = np.random.RandomState(0), fluid.CPUPlace()
x = random.randint(10, size=(10, 1)).astype("int64")
data = fluid.data("x", (None, *x.shape[1:]), x.dtype, lod_level=1)
out, _ = layers.dynamic_lstm(layers.fc(layers.embedding(data, [10, 8]), 16), 16)
for weight in fluid.default_main_program().global_block().all_parameters():
    value = random.uniform(-0.5, 0.5, weight.shape).astype("float32")
    fluid.global_scope().var(weight.name).get_tensor().set(value, place)
executor = fluid.Executor(place)
fluid.io.save_inference_model("model", ["x"], [out], executor, None, "net.pdmodel", "net.pdiparams")
np.save("x.npy", x)
feed = {"x": fluid.create_lod_tensor(x, [[4, 6]], place)}
np.save("y.npy", np.array(executor.run(feed=feed, fetch_list=[out], return_numpy=False)[0]))
