"""Named prompts: columns published as versions that never change, and labels that applications fetch."""
