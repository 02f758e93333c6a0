"""Model calls, looked up one by one: those that runs made, and those that applications report."""
