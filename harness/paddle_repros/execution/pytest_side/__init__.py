"""Cells as pytest tests: for the plugin, and for workers on other machines."""
