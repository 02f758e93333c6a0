"""What every feature stands on: the store, the bus, settings, limits, errors, money and templates."""
