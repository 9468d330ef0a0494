"""Two ranks can shut down their process groups when one of the groups uses gloo."""

import os
import socket
import subprocess
import sys

import paddle
import paddle.distributed as dist

rank = int(os.environ.get("PADDLE_TRAINER_ID", 0))
if rank == 0:
    with socket.socket() as first, socket.socket() as second:
        first.bind(("127.0.0.1", 0))
        second.bind(("127.0.0.1", 0))
        free = ["%s:%d" % one.getsockname() for one in (first, second)]
    os.environ["PADDLE_TRAINER_ENDPOINTS"] = ",".join(free)
endpoints = os.environ["PADDLE_TRAINER_ENDPOINTS"].split(",")
os.environ.update(
    GLOO_SOCKET_IFNAME="lo",
    PADDLE_DISTRI_BACKEND="gloo",
    PADDLE_MASTER=endpoints[0],
    PADDLE_TRAINERS_NUM="2",
    PADDLE_TRAINER_ID=str(rank),
    PADDLE_CURRENT_ENDPOINT=endpoints[rank],
)
if rank == 0:
    peer = subprocess.Popen([sys.executable, __file__], env=dict(os.environ, PADDLE_TRAINER_ID="1"))
dist.init_parallel_env()
group = dist.new_group([0, 1], backend="gloo")
total = paddle.to_tensor([rank + 1.0])
dist.all_reduce(total, group=group)
assert total.numpy().tolist() == [3], "wrong sum over the ranks: %s" % total
dist.shutdown_process_group()
if rank == 0:
    assert peer.wait() == 0, "the second rank failed"
