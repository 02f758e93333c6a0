"""A module for each kind of provider. `app.providers.wire.registry` names them."""
