"""Pictures of answers, as SVG, and routes as GeoJSON.

A kind's picture is `draw(sheet, solved)` in the `picture` module of its folder, or else of its
base class's. Its GeoJSON is `features(solved)` in `geojson`. They are imported on first use,
because Matplotlib takes longer to import than a small problem takes to solve.
"""

import importlib
import importlib.util
from collections.abc import Mapping, Sequence
from types import ModuleType
from typing import Any

from solvers.drawing.solved import Solved
from solvers.errors import ConflictError
from solvers.kind import Kind
from solvers.options import Options


def draw(kind: Kind[Any], problem: Any, options: Options, result: Mapping[str, Any]) -> bytes:
    """The answer as SVG. `result` is as a client sees it: parsed JSON, with its solution."""
    picture = _module_of(kind, "picture")
    assert picture, "every kind has one"
    return _svg(picture, Solved(kind, problem, options, result))


def draw_history(
    kind: Kind[Any], points: Sequence[Sequence[float | None]], result: Mapping[str, Any] | None
) -> bytes:
    """A plot of `[seconds, objective, bound]`. `result` needs no solution."""
    return _svg(_own("history"), kind.name, points, result)


def draw_live_bandit(bandit: Mapping[str, Any]) -> bytes:
    """The arms of a bandit, from the body that a client gets."""
    return _svg(_own("live_bandit"), bandit)


def geojson(
    kind: Kind[Any], problem: Any, options: Options, result: Mapping[str, Any]
) -> dict[str, Any]:
    """A FeatureCollection, or `ConflictError` if the problem is not on the Earth."""
    module = _module_of(kind, "geojson")
    features = module and module.features(Solved(kind, problem, options, result))
    if features is None:
        raise ConflictError("Only a tour or a path between latitudes and longitudes has GeoJSON")
    return {"type": "FeatureCollection", "features": features}


def _svg(picture: ModuleType, *subject: Any) -> bytes:
    with _own("sheet").new_sheet() as sheet:
        picture.draw(sheet, *subject)
        svg: bytes = sheet.svg()
    return svg


def _own(name: str) -> ModuleType:
    return importlib.import_module(f"{__name__}.{name}")


def _module_of(kind: Kind[Any], name: str) -> ModuleType | None:
    for class_ in type(kind).__mro__:
        folder = class_.__module__.rpartition(".")[0]
        if issubclass(class_, Kind) and importlib.util.find_spec(f"{folder}.{name}"):
            return importlib.import_module(f"{folder}.{name}")
    return None
