"""Results as files for spreadsheets, programs and pull requests, and a board as a board file."""
