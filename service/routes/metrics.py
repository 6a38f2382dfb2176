"""Prometheus metrics: this API's requests, and the jobs of everything on its Redis."""

import itertools
from collections.abc import Iterator

import flask
import prometheus_client
import redis
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)
from prometheus_client.multiprocess import MultiProcessCollector
from prometheus_client.registry import Collector

from service.backend import Backend
from service.spec import documented
from workers.store.presence import live_workers
from workers.store.records import WAIT_BUCKETS
from workers.store.tallies import Tallies, read_tallies

blueprint = flask.Blueprint("metrics", __name__)

_TEXT = {"description": "The metrics.", "content": {"text/plain": {"schema": {"type": "string"}}}}


@blueprint.get("/metrics")
@documented("about", {200: _TEXT})
def metrics() -> flask.Response:
    """Metrics for Prometheus."""
    registry = prometheus_client.CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    registry.register(_StoreCollector())
    text = prometheus_client.generate_latest(registry)
    return flask.Response(text, content_type="text/plain; version=0.0.4; charset=utf-8")


class _StoreCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        client = Backend.of().redis
        try:
            tallies, workers, memory = (
                read_tallies(client),
                live_workers(client),
                client.info("memory"),
            )
        except redis.RedisError:
            yield GaugeMetricFamily("solvent_redis_up", "Whether Redis answers.", 0)
            return
        yield GaugeMetricFamily("solvent_redis_up", "Whether Redis answers.", 1)
        yield GaugeMetricFamily(
            "solvent_redis_used_bytes", "Redis's memory.", memory["used_memory"]
        )
        yield GaugeMetricFamily("solvent_redis_max_bytes", "Its cap, or 0.", memory["maxmemory"])
        yield GaugeMetricFamily("solvent_workers", "Live solver processes.", len(workers))
        yield from _job_metrics(tallies)


def _job_metrics(tallies: Tallies) -> Iterator[Metric]:
    yield GaugeMetricFamily("solvent_running", "Searches that are running.", tallies.running)
    yield CounterMetricFamily("solvent_retries", "Reruns after a worker's death.", tallies.retries)
    depth = GaugeMetricFamily("solvent_queue_depth", "Searches that wait.", labels=["lane"])
    for lane, count in tallies.queued.items():
        depth.add_metric([lane], count)
    waits = HistogramMetricFamily("solvent_queue_wait_seconds", "Until a claim.", labels=["lane"])
    limits = [*(str(milliseconds / 1000) for milliseconds in WAIT_BUCKETS), "+Inf"]
    for lane, waited in tallies.waits.items():
        buckets = list(zip(limits, itertools.accumulate(waited.counts), strict=True))
        waits.add_metric([lane], buckets, waited.milliseconds / 1000)
    solves = CounterMetricFamily("solvent_solves", "Jobs that ended.", labels=["kind", "outcome"])
    for labels, count in sorted(tallies.ended.items()):
        solves.add_metric(labels, count)
    yield from (depth, waits, solves)
