"""Results over time: records, expectations, gates and nights."""
