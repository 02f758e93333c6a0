"""Named prompts."""
