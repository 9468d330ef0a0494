"""Running cells: from a plan to results."""
