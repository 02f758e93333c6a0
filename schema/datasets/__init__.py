"""Datasets, their rows and their versions."""
