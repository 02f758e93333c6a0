"""Named, versioned checks, and applying them to an answer."""
