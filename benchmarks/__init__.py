"""Speed, memory and size, measured as users meet them. `python -m benchmarks --help` says how."""
