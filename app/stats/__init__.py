"""Intervals, paired comparisons and early stopping. Samples are counters of value -> rows."""
