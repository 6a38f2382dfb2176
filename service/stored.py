"""Finding the instance that a request names."""

from typing import Any

import flask

from service.backend import OWNER, Backend
from solvers.errors import shown
from solvers.instance import Instance
from solvers.kind import Kind
from workers import encoding
from workers.problem_cache import ProblemKey
from workers.store.instances import InstanceRecord
from workers.store.problems import ProblemGoneError, fetch_problem
from workers.store.records import FORMAT_VERSION, Ref


def find_record(kind: str, id_: str) -> InstanceRecord:
    record = Backend.of().instances.get(Ref(OWNER, id_))
    if record is None:
        raise ProblemGoneError
    if record.kind != kind:
        flask.abort(404, f"That instance is of the kind {record.kind}, not {shown(kind)}.")
    return record


def find_instance(kind: Kind[Any], id_: str) -> Instance:
    backend, record = Backend.of(), find_record(kind.name, id_)
    if record.format_version != FORMAT_VERSION:
        version = record.format_version
        flask.abort(409, f"The instance is in format {version}, which this version cannot read.")
    digest = record.problem_digest
    loaded = backend.problems.get(
        ProblemKey(OWNER, kind.name, digest), lambda: fetch_problem(backend.redis, OWNER, digest)
    )
    return encoding.instance_from(loaded.problem, digest, record.details)
