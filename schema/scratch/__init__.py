"""Calls that store only the amount spent."""
