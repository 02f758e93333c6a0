"""Proofboard tells which prompt or model is better, how surely, and at what cost.

This package is imported into users' programs, so it must not import `app`, `schema` or `workers`.
"""

from proofboard.functions.values import Answer, Score

__all__ = ["Answer", "Score"]
