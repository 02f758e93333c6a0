"""Experiments and their comparisons."""
