"""The scorer kinds. A check grades one output, and knows nothing of boards, runs or the store."""
