"""During a run: funding, leasing, working on and committing its cells."""
