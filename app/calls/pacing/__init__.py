"""When a call may be sent: within rate limits and concurrency, and not into an outage."""
