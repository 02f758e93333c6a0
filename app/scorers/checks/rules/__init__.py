"""Rules in plain language: what a judge is asked about them, and how its replies are read."""
