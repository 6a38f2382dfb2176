"""Finding the stored problem that a request names, by its instance or by its job."""

from typing import Any

from service.access import owner
from service.backend import Backend
from solvers.errors import ConflictError, NotFoundError, shown
from solvers.instance import Instance
from solvers.kind import Kind
from solvers.requests import Request
from workers import encoding
from workers.problem_cache import ProblemKey
from workers.store.instances import InstanceRecord
from workers.store.problems import ProblemGoneError, fetch_problem
from workers.store.records import FORMAT_VERSION, Ref


def find_record(kind: str, id_: str) -> InstanceRecord:
    record = Backend.of().instances.get(Ref(owner(), id_))
    if record is None:
        raise ProblemGoneError
    if record.kind != kind:
        raise NotFoundError(f"That instance is of the kind {record.kind}, not {shown(kind)}")
    return record


def find_instance(kind: Kind[Any], id_: str) -> Instance:
    record = find_record(kind.name, id_)
    if (version := record.format_version) != FORMAT_VERSION:
        raise ConflictError(f"The instance is in format {version}, which this version cannot read")
    digest = record.problem_digest
    return encoding.instance_from(_problem(kind.name, digest), digest, record.details)


def job_request(ref: Ref) -> Request:
    if not (asked := Backend.of().jobs.asked(ref)):
        raise NotFoundError("There is no such job")
    return encoding.request_asked(asked, _problem(asked.kind, asked.problem_digest))


def _problem(kind: str, digest: str) -> Any:
    backend = Backend.of()
    key = ProblemKey(owner(), kind, digest)
    return backend.problems.get(key, lambda: fetch_problem(backend.redis, owner(), digest)).problem
