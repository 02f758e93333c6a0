"""The drafting surface: columns, rows and chosen scorers."""
