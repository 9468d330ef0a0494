"""What is kept on disk: suites, results, the history, and their migrations."""
