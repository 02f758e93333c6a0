"""People who sign in through OpenID Connect, and their invitations. The tables are in `app.access`."""
