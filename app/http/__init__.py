"""The web server: REST routes, the page, and what every request passes through."""
