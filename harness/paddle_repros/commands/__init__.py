"""The subcommands. Each imports its work late, so that help and errors come at once."""
