"""Where `proofboard run` runs a file: in its own store, or on a server."""
