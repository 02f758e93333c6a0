"""Watching runs. A watcher changes nothing."""
