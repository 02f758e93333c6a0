"""Reading runs: their cells, tallies and summaries."""
