"""Running generic calls along generic routes, to find faults that have no repro yet."""
