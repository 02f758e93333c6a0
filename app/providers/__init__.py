"""The model providers and HTTP endpoints that an organization has registered."""
