"""The options of the shared local search."""

from collections.abc import Mapping
from typing import Any

from marshmallow import ValidationError, validate, validates_schema

from solvers.algorithms.cooling import Cooling, Schedule
from solvers.options import Options, OptionsSchema
from solvers.reading.fields import Choice, Number, described

# Colder than this, 1 / T overflows.
_TEMPERATURE = validate.Range(min=1e-300)
_ALGORITHM_OF = {
    "temperature": "metropolis",
    "initial_temperature": "annealing",
    "final_temperature": "annealing",
    "schedule": "annealing",
}


class LocalSearchOptionsSchema(OptionsSchema):
    temperature = Number(
        validate=_TEMPERATURE,
        metadata=described("For `metropolis`, in the objective's units. Default: from the input."),
    )
    initial_temperature = Number(
        validate=_TEMPERATURE, metadata=described("For `annealing`. Default: from the input.")
    )
    final_temperature = Number(
        validate=_TEMPERATURE, metadata=described("For `annealing`. Default: from the input.")
    )
    schedule = Choice(
        tuple(schedule.value for schedule in Schedule),
        metadata=described("For `annealing`. Default: from the input."),
    )

    @validates_schema
    def _check_temperatures(self, data: Mapping[str, Any], **_: object) -> None:
        for name, algorithm in _ALGORITHM_OF.items():
            if name in data and data.get("algorithm") != algorithm:
                raise ValidationError(f"applies only to algorithm={algorithm}", name)
        if data.get("final_temperature", 0) > data.get("initial_temperature", float("inf")):
            raise ValidationError("must not be above initial_temperature", "final_temperature")


def chosen_cooling(options: Options, suggested: Cooling) -> Cooling:
    """The user's temperatures, with the problem's suggestion for those left out."""
    given = options.extra
    if options.algorithm == "metropolis":
        # A third of the way down: cold enough to do well, warm enough to move.
        temperature = given.get("temperature", float(suggested.temperatures(4)[1]))
        return Cooling(temperature, temperature)
    hot = given.get("initial_temperature", max(suggested.hot, given.get("final_temperature", 0)))
    cold = given.get("final_temperature", min(suggested.cold, hot * suggested.cold / suggested.hot))
    return Cooling(hot, cold, Schedule(given.get("schedule", suggested.schedule)))
