"""Reading a project, without running it, for the calls that meet known bugs."""
