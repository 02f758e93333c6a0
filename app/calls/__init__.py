"""The one way to make a paid call: a lease, a purse, retries and the receipt."""
