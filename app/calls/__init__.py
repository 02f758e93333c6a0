"""The one way to make a paid call: a lease, a reservation, retries and the receipt."""
