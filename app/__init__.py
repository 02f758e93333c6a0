"""Proofboard: features, and the leaves that they are built from."""
