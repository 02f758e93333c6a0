"""Small open models run in this process. Only `adapter` can be imported without the `local` extra."""
