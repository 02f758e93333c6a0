"""What every feature of the schema is built from."""
