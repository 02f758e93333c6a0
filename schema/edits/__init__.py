"""`seen` and `idempotencyKey`, which mutations of every feature take."""
