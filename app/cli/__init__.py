"""The `proofboard` command."""
