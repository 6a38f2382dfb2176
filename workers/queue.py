"""Celery as the queue. A message only names a lane, so losing or repeating one is safe."""

import logging
import ssl
from urllib.parse import parse_qsl, urlencode, urlsplit

import kombu
import redis
from celery import Celery
from kombu.exceptions import OperationalError

from workers.store.records import QUEUE_PREFIX, Lane

_log = logging.getLogger(__name__)

TASK_NAME = "solve"


class Queue:
    def __init__(self, redis_url: str) -> None:
        self.celery = Celery("solvent", set_as_current=False, fixups=[])
        self.celery.conf.update(
            # These two outrank CELERY_BROKER_URL, which may be set for some other program.
            broker_read_url=_broker_url(redis_url),
            broker_write_url=_broker_url(redis_url),
            broker_connection_max_retries=None,
            broker_connection_retry_on_startup=True,
            broker_transport_options={
                # The sweeper sends a lost message again, in seconds where Celery takes an hour.
                "ack_emulation": False,
                # One Redis list for each lane, which the sweeper can look at.
                "priority_steps": [0],
                "socket_timeout": 10,
                "socket_connect_timeout": 2,
            },
            task_ignore_result=True,
            # A list needs no declaring, and a full Redis would refuse to record it.
            task_queues=[kombu.Queue(QUEUE_PREFIX + lane, no_declare=True) for lane in Lane],
            task_default_queue=QUEUE_PREFIX + Lane.LONG,
            task_publish_retry=False,
            worker_enable_remote_control=False,
            worker_hijack_root_logger=False,
            worker_prefetch_multiplier=1,
            worker_redirect_stdouts=False,
        )

    def wake(self, lane: Lane) -> None:
        """The job is on record already, so a failure here only delays it."""
        try:
            self.celery.send_task(TASK_NAME, [lane], queue=QUEUE_PREFIX + lane, ignore_result=True)
        except (OperationalError, redis.RedisError) as error:
            _log.warning("could not send a message; the sweeper will", {"error": str(error)})


def _broker_url(redis_url: str) -> str:
    """The same Redis, as kombu spells it."""
    url = urlsplit(redis_url)
    query = dict(parse_qsl(url.query))
    if "db" in query:
        query["virtual_host"] = query.pop("db")
    if url.scheme == "rediss":  # redis-py checks the certificate by default; kombu does not
        query.setdefault("ssl_cert_reqs", ssl.CERT_REQUIRED.name)
    scheme = "redis+socket" if url.scheme == "unix" else url.scheme
    return f"{scheme}://{url.netloc}{url.path}?{urlencode(query)}".removesuffix("?")
