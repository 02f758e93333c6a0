"""REST routes. Each module's `ROUTES` is served."""
