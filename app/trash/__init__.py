"""Deleted boards, columns and rows, until they are restored or purged."""
