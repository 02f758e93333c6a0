"""A variant's configuration, and how it turns a row into requests."""
