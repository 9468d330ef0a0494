"""A module for each subcommand, named as it is typed."""
