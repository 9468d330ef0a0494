"""The command: parse arguments, call one workflow, render, and exit with its status."""
