"""Longitudes and latitudes, in degrees and in that order: on a flat map, and as GeoJSON."""

from typing import Any

import numpy as np

from solvers.arrays import Floats

Feature = dict[str, Any]

_HALF_TURN, _TURN = 180, 360
_DECIMALS = 7  # a centimetre
_LEAST_SQUEEZE = 0.1


def flattened(places: Floats) -> Floats:
    """A map that is true to scale at its middle latitude, and cut where it is emptiest."""
    longitudes, latitudes = places[:, 0] % _TURN, places[:, 1]
    taken = np.flatnonzero(np.bincount(longitudes.astype(np.int64)))
    west = taken[np.diff(taken, prepend=taken[-1] - _TURN).argmax()]
    squeeze = max(np.cos(np.radians(latitudes.min() + latitudes.max()) / 2), _LEAST_SQUEEZE)
    return np.column_stack([(longitudes - west) % _TURN * squeeze, latitudes])


def point_feature(place: Floats, **properties: Any) -> Feature:
    return _feature("Point", _standard(place[None])[0].tolist(), properties)


def line_feature(places: Floats, **properties: Any) -> Feature:
    """With no places its geometry is null, and with one it is a point."""
    if not len(places):
        return {"type": "Feature", "geometry": None, "properties": properties}
    if len(places) == 1:
        return point_feature(places[0], **properties)
    parts = _cut_at_the_date_line(_standard(places))
    if len(parts) == 1:
        return _feature("LineString", parts[0], properties)
    return _feature("MultiLineString", parts, properties)


def _feature(shape: str, coordinates: list[Any], properties: dict[str, Any]) -> Feature:
    geometry = {"type": shape, "coordinates": coordinates}
    return {"type": "Feature", "geometry": geometry, "properties": properties}


def _standard(places: Floats) -> Floats:
    """Rounded, and with longitudes from -180 to 180."""
    places = places.round(_DECIMALS)
    outside = abs(places[:, 0]) > _HALF_TURN
    places[outside, 0] = (places[outside, 0] + _HALF_TURN) % _TURN - _HALF_TURN
    return places.round(_DECIMALS)


def _cut_at_the_date_line(places: Floats) -> list[list[list[float]]]:
    """As RFC 7946 asks in section 3.1.9. Each leg goes the shorter way round."""
    corners: list[list[float]] = places.tolist()
    entry: list[list[float]] = []  # where the part under way came over the line
    parts, first = [], 0
    for leg in np.flatnonzero(abs(np.diff(places[:, 0])) > _HALF_TURN).tolist():
        (x, y), (next_x, next_y) = corners[leg : leg + 2]
        edge = _HALF_TURN if x > 0 else -_HALF_TURN
        across = next_x + 2 * edge - x
        crossing = round(y + (next_y - y) * ((edge - x) / across if across else 0), _DECIMALS)
        parts.append([*entry, *corners[first : leg + 1], [edge, crossing]])
        entry, first = [[-edge, crossing]], leg + 1
    parts.append([*entry, *corners[first:]])
    return parts
