"""Row files that were sent ahead of the request that reads them."""
