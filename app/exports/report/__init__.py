"""The report: one HTML file with no script, which opens without a server or a network."""
