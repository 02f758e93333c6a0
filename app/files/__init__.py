"""Reading the files that users bring: boards, rules and rows."""
