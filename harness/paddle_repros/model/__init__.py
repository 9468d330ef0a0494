"""Data only: repros, builds, observations and results."""
