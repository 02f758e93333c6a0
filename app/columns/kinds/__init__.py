"""A module for each kind of column, named after it. Its `KIND` is a subclass of `Variant`."""
