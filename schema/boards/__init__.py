"""Boards, with their columns and rows."""
