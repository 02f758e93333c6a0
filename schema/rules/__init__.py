"""Rules, their test cases and their runs."""
