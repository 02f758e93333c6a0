"""Trying a column, scorers or a rule once. Nothing is stored but the amount spent."""
