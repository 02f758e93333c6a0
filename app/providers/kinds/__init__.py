"""A module for each kind of provider. Its `KIND` says what `app.providers.wire.registry` needs."""
