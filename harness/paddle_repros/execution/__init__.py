"""A plan in, results out."""
