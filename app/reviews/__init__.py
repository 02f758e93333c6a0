"""People's labels and comments, the reviews that gather them, and the verdicts that they correct."""
