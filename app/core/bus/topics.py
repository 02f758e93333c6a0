"""The bus's topics. Each id names a topic of its own:

- a run's: it moved (`{"run": id}`), or text arrived
  (`{"text": [[cell id, channel, attempt, offset, text], …]}`);
- a board's: it was edited, or a run of it started;
- an organization's: one of its runs moved (`{"run": id}`).
"""

# `{"organization": id}`: a lease was given up, or a run was cancelled or may start.
# `{"slots_for": [lease id, …]}`: slots have come free, and it is these holders' turn.
# `{"spare": run id, "stage": stage}`: a worker has more of those cells than it can take.
# `{"recap": run id}`: a new watcher needs the text so far of that run's open cells.
WORKERS = "workers"

# `{"queue": name}`: a job has been sent to that queue in Redis.
JOBS = "jobs"
# `{"run": id, "cause": text}`: that run's work waits for the database. Without a cause, it goes on.
STALLS = "stalls"
# `{"key": id}`: a key was revoked, or what it may do has changed.
KEYS = "keys"
