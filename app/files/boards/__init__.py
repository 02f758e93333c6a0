"""Board files: reading them with every place kept, and writing them."""
