"""What makes any edit safe: merging it with others' edits, and carrying it out only once."""
