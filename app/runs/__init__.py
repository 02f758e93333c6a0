"""The engine: frozen runs, the shifts that work on them, and what they show."""
