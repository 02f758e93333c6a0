"""Applied at start. Keep them additive: altering a column on SQLite rebuilds its table."""
