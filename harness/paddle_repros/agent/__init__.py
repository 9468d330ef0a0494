"""The agent: scripts that run inside an environment, on Python 2.7 and 3.x, with no dependency.

    keeper -> supervisor -> server -> repro

The keeper outlives the rest and cleans up after them. The supervisor talks to the harness and
watches each repro. A server starts repros: a warm one by forking after `import paddle`, a cold
one with a new interpreter. They import each other as top-level modules.
"""
