"""What the routes work with: settings, the job store, the queue, and rations of threads."""

import time

import flask

from service.keys import Keys
from service.rations import Ration
from workers.bandits.store import Bandits
from workers.problem_cache import ProblemCache
from workers.queue import Queue
from workers.settings import Settings
from workers.store.connection import connect
from workers.store.instances import Instances
from workers.store.jobs import Jobs
from workers.store.quotas import Quotas
from workers.store.records import BEFORE_DONE_EVENT, Ref

# A waiter costs a thread and a connection to Redis, both asleep.
THREADS = 600
_MOST_WAITERS = 512  # the other threads stay free for requests that answer at once
# Parsing takes ten times a body's size, and more at once would be no faster.
_MOST_PARSING = 2
_MOST_RECEIVING = 16  # large bodies, each in a temporary file
# A deleted job sends no event, so a waiter looks up this often.
LOOK_UP_SECONDS = 1.0


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.redis = connect(settings.redis_url)
        self.keys = Keys(settings.api_keys)
        self.queue = Queue(settings.redis_url)
        quotas = Quotas(
            settings.max_queued_jobs, settings.max_stored_mb << 20, self.keys.owner_count()
        )
        self.jobs = Jobs(self.redis, self.queue.wake, quotas)
        self.instances = Instances(self.redis, quotas)
        self.bandits = Bandits(self.redis, quotas)
        self.problems = ProblemCache(settings.instance_cache_mb)
        self.waiting, self.receiving, self.parsing = (
            Ration(places, is_shared=quotas.owners > 1)
            for places in (_MOST_WAITERS, _MOST_RECEIVING, _MOST_PARSING)
        )

    @staticmethod
    def of(app: flask.Flask = flask.current_app) -> "Backend":
        backend: Backend = app.extensions["solvent"]
        return backend

    def wait_for_end(self, ref: Ref, seconds: float) -> bool:
        """Whether the job ended or went within the time. If too many wait, no at once."""
        deadline = time.monotonic() + seconds
        with self.waiting.place(ref.owner) as granted:
            while granted and (left := deadline - time.monotonic()) > 0:
                done = self.jobs.events(ref, BEFORE_DONE_EVENT, min(left, LOOK_UP_SECONDS))
                if done or self.jobs.get(ref) is None:
                    return True
        return False
