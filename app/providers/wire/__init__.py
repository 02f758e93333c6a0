"""Outgoing calls: each vendor's wire format, translated into one stream of events."""
