"""Reviews, labels and comments."""
