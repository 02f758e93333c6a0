"""The YAML or JSON file of rules that `proofboard rules` reads, and adds generated cases to."""
