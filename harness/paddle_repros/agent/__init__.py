"""What runs inside a build's Python, 2.7 or 3.x, on the standard library alone.

    keeper -> supervisor -> server -> repro

The keeper outlives the rest and cleans up after them. The supervisor takes jobs on standard input,
watches each, and answers with a JSON line. A server starts the processes that run scripts.
"""
