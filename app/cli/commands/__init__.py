"""A module for each command, with a light `add_parser(subparsers)` that sets `handler`."""
