"""PaddlePaddle bug reports as minimal scripts, run across real Paddle builds."""
