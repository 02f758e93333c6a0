"""What runs produce, each stored once: answers, their scores, and the calls behind both."""
