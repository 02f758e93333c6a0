"""Running a board file: what `proofboard run` asks of its own store, or of a server."""
