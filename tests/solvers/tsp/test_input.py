"""Points, matrices and files, as people send them."""

import numpy as np
import pytest

from solvers.errors import InputError, TooLargeError
from solvers.limits import Limits
from tests.support.core import checked, read, solved
from tests.support.tsp import tsplib

SQUARE = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]
ONE_WAY = [[0, 1.5, np.inf], [2, 0, 3], [4, 5, 0]]
PAIR = tsplib("EUC_2D", [[0, 0], [3, 4]])


def explicit(layout, numbers):
    header = f"DIMENSION : 4\nEDGE_WEIGHT_TYPE : EXPLICIT\nEDGE_WEIGHT_FORMAT : {layout}"
    return f"{header}\nEDGE_WEIGHT_SECTION\n{numbers}\nDISPLAY_DATA_SECTION\n1 0 0\n"


@pytest.mark.parametrize(
    ("layout", "numbers"),
    [
        ("FULL_MATRIX", "9999 1 2 3 1 -1\n4 5 2 4 0 6 3 5 6 0"),
        ("UPPER_ROW", "1 2 3\n4 5\n6"),
        ("LOWER_ROW", "1\n2 4\n3 5 6"),
        ("UPPER_DIAG_ROW", "0 1 2 3 0 4 5 0 6 0"),
        ("LOWER_DIAG_ROW", "0 1 0 2 4 0 3 5 6 0"),
        ("UPPER_COL", "1 2 4 3 5 6"),
        ("LOWER_COL", "1 2 3 4 5 6"),
        ("UPPER_DIAG_COL", "0 1 0 2 4 0 3 5 6 0"),
        ("lower_diag_col", "0 1 2 3 0 4 5 0 6 0"),
    ],
)
def test_each_tsplib_layout(layout, numbers):
    assert read("tsp", explicit(layout, numbers), format="tsplib").problem.matrix.tolist() == SQUARE


@pytest.mark.parametrize(
    ("distance", "there", "length"),
    [
        ("EUC_2D", [1.5, 2], 3),  # halves round up
        ("EUC_3D", [2, 3, 6.1], 7),
        ("CEIL_2D", [3, 4.01], 6),
        ("MAN_2D", [1.3, -1.3], 3),
        ("MAN_3D", [1, 2, -3], 6),
        ("MAX_2D", [1.3, -4.4], 4),
        ("MAX_3D", [1, 2, 8.5], 9),
        ("ATT", [30, 10], 10),
        ("ATT", [31, 10], 11),
        ("GEO", [0, -1.30], 167),  # a degree and a half is 166.99 km
    ],
)
def test_each_tsplib_distance(distance, there, length):
    body = tsplib(distance, [[0] * len(there), there])
    assert checked("tsp", body, {"tour": [1, 2]}, format="tsplib").objective == 2 * length


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("0,1.5,\n2,0,3\n4,5,0", [0, 1, 2]),
        (",a,b,c\na,0,1.5,\nb,2,0,3\nc,4,5,0", list("abc")),
        ("Minutes;;;\n\nfrom/to;a;b;c\na;-;1,5;NaN\nb;2;-;3\nc;4;5;-\n;;;", list("abc")),
        (",7,8,9\n7,0,1.5,null\n8,2,0,3\n9,4,5,0", list("789")),
        ("a\tb\tc\n0\t1.5\tinf\n2\t0\t3\n4\t5\t0", list("abc")),
        ("to,C,A,B\na,,0,1.5\nb,3,2,0\nc,0,4,5", list("abc")),
        ("-,1.5,\n2,-,3\n4,5,-", [0, 1, 2]),
        ("a,0,1.5,\nb,2,0,3\nc,4,5,0", list("abc")),
    ],
)
def test_a_matrix_in_a_csv_file(text, ids):
    stops = read("tsp", text, format="csv").problem
    assert (stops.matrix.tolist(), stops.labels.select()) == (ONE_WAY, ids)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("id,lat,lon\nP,48.5,2.25\nL,51.5,-0.1", {}),
        ("Stops\n\nLongitude;Notes;City;Latitude\n2,25;;P;48,5\n-0,1;x;L;51,5\n", {}),
        (
            "k,n,e\nP,48.5,2.25\nL,51.5,-0.1",
            {"id_column": "k", "lat_column": "n", "lon_column": "e"},
        ),
    ],
)
def test_points_in_a_csv_file(text, options):
    points = [{"id": "P", "lat": 48.5, "lon": 2.25}, {"id": "L", "lat": 51.5, "lon": -0.1}]
    expected = solved("tsp", {"points": points, "start": "L"})["solution"]
    assert solved("tsp", text, format="csv", start="L", **options)["solution"] == expected


def test_ids_come_back_as_sent_and_the_query_string_finds_them_by_text():
    body = {"matrix": SQUARE, "ids": ["1", 2, [3, "x"], 4.5]}
    tour = solved("tsp", body, start="1", end="2")["solution"]["tour"]
    assert (tour[::3], sorted(map(str, tour[1:3]))) == (["1", 2], ["4.5", "[3, 'x']"])


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({}, "give `points` or `matrix`"),
        ({"points": []}, "no stops"),
        ({"matrix": []}, "no stops"),
        ({"points": [[0, 0]], "matrix": [[0]]}, "not both"),
        ({"points": [[0, 0]], "ids": ["a"]}, "applies only to a matrix"),
        ({"points": [[0, 0], [1, 2, 3]]}, "points[1]: expected [x, y]"),
        ({"points": [[0, 0], [1, "2"]]}, 'points[1]: "2" is not a number'),
        ({"points": [{"x": 0, "y": 0}, {"lat": 1, "lon": 1}]}, "points[1]: expected an object"),
        ({"points": [{"id": 1, "x": 0, "y": 0}] * 2}, "points[1]: 1 is listed twice"),
        ({"points": [{"lat": -122.4, "lon": 37.8}]}, "are lat and lon swapped?"),
        ({"points": [{"lat": 0, "lon": 400}]}, "the longitude 400"),
        ({"matrix": [[0, 1], [1]]}, "matrix[1]: row 1 must have 2 entries"),
        ({"matrix": [[0, 1], 5]}, "matrix[1]: row 1"),
        ({"matrix": [[0, True], [1, 0]]}, "matrix[0]: true is not a number"),
        ({"matrix": [[0, 1], [-1, 0]]}, "write null where there is no way"),
        ({"matrix": [[0]], "ids": [1, 2]}, "the matrix has 1 rows"),
    ],
)
def test_bad_json_names_the_place(body, message):
    with pytest.raises(InputError) as raised:
        read("tsp", body)
    assert message in str(raised.value)


@pytest.mark.parametrize(
    ("form", "text", "message"),
    [
        ("tsplib", "", "no DIMENSION"),
        ("tsplib", PAIR.replace("TSP", "CVRP"), 'line 1: TYPE "CVRP" is not supported'),
        ("tsplib", PAIR.replace("EUC_2D", "XRAY1"), '"XRAY1" is not supported'),
        ("tsplib", PAIR.replace("EOF", "FIXED_EDGES_SECTION\n1 2\n-1"), "FIXED_EDGES_SECTION"),
        ("tsplib", PAIR.replace(": 2", ": 3"), "is the file cut short?"),
        ("tsplib", PAIR.replace("2 3 4", "1 3 4"), "line 6: city 1 is listed twice"),
        ("tsplib", PAIR.replace("2 3 4", "2 3 x"), 'line 6: "x" is not a number'),
        ("tsplib", PAIR.replace("\n", ""), "--data-binary"),
        ("tsplib", explicit("UPPER_ROW", "1 2 3"), "has 6 entries, but 3 follow"),
        ("tsplib", explicit("UPPER_ROW", "1 2 3\n4 5x 6"), 'line 6: "5x" is not a number'),
        ("csv", "", "No header row"),
        ("csv", "1,2\n3,4\n5,6", "Add a header"),
        ("csv", "1,2\n3,4", "points need a header"),
        ("csv", "lat,lon\n1,2\n95,3", "line 3: the latitude 95"),
        ("csv", ",a,b\na,0,1\nc,1,0", 'line 3: the matrix has a row for "c", but no column'),
        ("csv", ",a,b,notes\na,0,1,\nb,1,0,", 'a column for "notes", but no row'),
        ("csv", ",1,2\n1,,3\n2,3,", "may be distances or names"),
        ("csv", ",a,b,c\na,0,1,2\nb,1,0\nc,1,2,0", "line 3: expected 4 columns"),
        ("csv", ",a,b,c\na,0,1,2\nb,,0,3\nc,,,0", "Half of the matrix is empty"),
    ],
)
def test_bad_files_name_the_cause(form, text, message):
    with pytest.raises(InputError) as raised:
        read("tsp", text, format=form)
    assert message in str(raised.value)


def test_sizes_are_refused_before_anything_is_allocated():
    with pytest.raises(TooLargeError, match="past the limit of 5,000"):
        read("tsp", explicit("UPPER_ROW", "1").replace(": 4", ": 900000"), format="tsplib")
    with pytest.raises(TooLargeError):
        read("tsp", {"points": [[0, 0]] * 4}, Limits(max_nodes=3))
