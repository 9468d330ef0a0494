"""One function for each of a user's jobs. Each returns data, and prints nothing."""
