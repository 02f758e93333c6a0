"""The ledger, and an organization's credit and markup."""
