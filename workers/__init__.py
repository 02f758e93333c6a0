"""Dramatiq: the brokers, and the generation and scoring actors."""
