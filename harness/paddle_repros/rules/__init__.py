"""Pure logic: nothing here starts a process or touches the disk."""
