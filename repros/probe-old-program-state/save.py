from paddle import fluid

ten = fluid.initializer.Constant(10.0)
weight = fluid.layers.create_parameter([2], "float32", "weight", default_initializer=ten)
fluid.optimizer.SGD(0.5).minimize(fluid.layers.reduce_sum(weight))
fluid.Executor(fluid.CPUPlace()).run(fluid.default_startup_program())
fluid.save(fluid.default_main_program(), "checkpoint")
