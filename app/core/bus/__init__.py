"""Wake-up calls and text deltas. Any message may be lost: the database is the truth."""
