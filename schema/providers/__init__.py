"""Providers, endpoints and the tool library."""
