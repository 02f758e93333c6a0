"""Stored rules, their test cases, and how well a judge does on them."""
