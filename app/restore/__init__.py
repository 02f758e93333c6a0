"""Loading a backup into the configured store, of either kind."""
