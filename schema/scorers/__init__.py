"""Scorers and their kinds."""
