"""Environments: which builds exist, and how each is installed and entered."""
