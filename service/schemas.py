"""The shapes of the API that are the same for every kind."""

import functools
from typing import Any

from marshmallow import fields, validate

from solvers.kind import Kind
from solvers.reading.fields import Choice, Integer, Number, Schema, described
from solvers.registry import KINDS
from solvers.run import Phase
from solvers.schemas import ResultSummarySchema, result_schema, type_name
from workers.store.records import Status


class WaitSchema(Schema):
    wait = Number(
        load_default=0.0,
        validate=validate.Range(0, 60),
        metadata=described("Seconds to wait for the job to end."),
    )


class PagingSchema(Schema):
    limit = Integer(load_default=50, validate=validate.Range(1, 1000))
    cursor = fields.String(
        validate=validate.Regexp(
            r"^[1-9][0-9]{0,14}$(?!\n)", error="is not a next_cursor that we gave"
        ),
        metadata=described("The `next_cursor` of the page before."),
    )


class JobFilterSchema(PagingSchema):
    status = Choice(tuple(status.value for status in Status))
    kind = Choice(tuple(KINDS))


class ProgressSchema(Schema):
    phase = fields.Enum(Phase, by_value=fields.String, required=True)
    fraction = fields.Float(required=True, metadata=described("Of the time or steps allowed."))
    objective = fields.Float(required=True, allow_none=True)
    steps = fields.Integer(required=True)


class JobSummarySchema(Schema):
    id = fields.String(required=True)
    kind = fields.String(required=True)
    status = fields.Enum(Status, by_value=fields.String, required=True)
    attempts = fields.Integer(required=True)
    created_at = fields.DateTime(required=True)
    started_at = fields.DateTime(required=True, allow_none=True)
    finished_at = fields.DateTime(required=True, allow_none=True)
    progress = fields.Nested(ProgressSchema, required=True, allow_none=True)
    result = fields.Nested(ResultSummarySchema, required=True, allow_none=True)
    error = fields.String(required=True, allow_none=True, metadata=described("Why it failed."))


@functools.cache
def job_schema(kind: Kind[Any]) -> type[Schema]:
    own = {
        "kind": fields.String(required=True, validate=validate.OneOf([kind.name])),
        "result": fields.Nested(
            type(result_schema(kind)),
            required=True,
            allow_none=True,
            metadata=described("Null until the job ends, and if it ended before it began."),
        ),
    }
    return type(f"{type_name(kind)}JobSchema", (JobSummarySchema,), own)


class JobPageSchema(Schema):
    jobs = fields.List(fields.Nested(JobSummarySchema), required=True)
    next_cursor = fields.String(required=True, allow_none=True)


class InstanceSchema(Schema):
    id = fields.String(required=True)
    kind = fields.String(required=True)
    created_at = fields.DateTime(required=True)
    bytes = fields.Integer(required=True, metadata=described("As stored."))
    counts = fields.Dict(
        keys=fields.String(),
        values=fields.Integer(),
        required=True,
        metadata=described("Nodes, edges or the like."),
    )
    options = fields.Dict(required=True, metadata=described("Those that it was stored with."))


class InstancePageSchema(Schema):
    instances = fields.List(fields.Nested(InstanceSchema), required=True)
    next_cursor = fields.String(required=True, allow_none=True)


class VerdictSchema(Schema):
    valid = fields.Boolean(required=True)
    objective = fields.Float(
        required=True, allow_none=True, metadata=described("Null if the solution is incomplete.")
    )
    violations = fields.List(fields.String(), required=True)


class OptionSchema(Schema):
    name = fields.String(required=True)
    description = fields.String(required=True)
    choices = fields.List(fields.String(), required=True, metadata=described("Empty if free."))


class KindSchema(Schema):
    name = fields.String(required=True)
    summary = fields.String(required=True)
    algorithms = fields.List(fields.String(), required=True)
    formats = fields.List(fields.String(), required=True, metadata=described("Besides JSON."))
    extensions = fields.Dict(
        keys=fields.String(),
        values=fields.String(),
        required=True,
        metadata=described("The format that each file extension stands for."),
    )
    options = fields.List(
        fields.Nested(OptionSchema),
        required=True,
        metadata=described("What may go in the query string beside a file."),
    )
    default_time_limit = fields.Float(required=True)
    limits = fields.Dict(keys=fields.String(), values=fields.Float(), required=True)
    example = fields.Dict(required=True, metadata=described("A body that can be posted as it is."))


class KindListSchema(Schema):
    kinds = fields.List(fields.Nested(KindSchema), required=True)


class HealthSchema(Schema):
    status = fields.String(required=True)
    workers = fields.Integer(metadata=described("Solver processes that are serving."))


class FaultSchema(Schema):
    message = fields.String(required=True)
    field = fields.String()
    index = fields.Integer(metadata=described("In the field's array, from 0."))
    line = fields.Integer(metadata=described("In the body, from 1."))


class ProblemSchema(Schema):
    type = fields.String(required=True)
    title = fields.String(required=True)
    status = fields.Integer(required=True)
    detail = fields.String(required=True)
    errors = fields.List(fields.Nested(FaultSchema), required=True)
