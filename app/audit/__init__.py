"""Who changed what an organization is set up with. `app.access` records here, so this cannot import it."""
