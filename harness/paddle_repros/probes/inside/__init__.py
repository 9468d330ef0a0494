"""What runs in a build's own Python, 3.7 or later. It is sent there as a repro's files."""
