#!/usr/bin/python3
"""Usage: measure-dxf.py FILE PASSAGE

Judges a cut file with ezdxf and Shapely. Its outlines must be closed and simple, and its narrowest
passage within 0.02 mm of PASSAGE. Prints the size of the plate and the number of loose pieces."""
import functools
import sys

import ezdxf
from shapely.geometry import Polygon

TOLERANCE = 0.02


def read_layer(drawing, name):
    lines = drawing.modelspace().query(f'POLYLINE[layer=="{name}"]')
    rings = [Polygon([(point.x, point.y) for point in line.points()]) for line in lines]
    assert rings and all(line.is_closed for line in lines), f"{name} is not closed"
    assert all(ring.is_valid for ring in rings), f"{name} crosses itself"
    return functools.reduce(lambda a, b: a.symmetric_difference(b), rings)


def parts(region):
    return list(getattr(region, "geoms", [region]))


def topology(walls, width):
    """Counts the pieces and the holes of the walls once all gaps of this width are closed."""
    grown = parts(walls.buffer(width / 2, 64))
    holes = [hole for part in grown for hole in part.interiors if Polygon(hole).area > 1e-3]
    return len(grown), len(holes)


drawing = ezdxf.readfile(sys.argv[1])
passage = float(sys.argv[2])
assert not drawing.audit().errors and drawing.header["$INSUNITS"] == 4
walls, plate = read_layer(drawing, "walls"), read_layer(drawing, "plate")
assert plate.buffer(TOLERANCE).contains(walls), "a wall stands off the plate"
assert topology(walls, passage - TOLERANCE) == topology(walls, 0), "a passage is too narrow"
assert topology(walls, passage + TOLERANCE) != topology(walls, 0) or not parts(
    plate.buffer(-passage / 2).difference(walls.buffer((passage + TOLERANCE) / 2))
)[0].area, "all passages are too wide"
left, bottom, right, top = plate.bounds
print(f"{right - left:.2f} {top - bottom:.2f} {len(parts(walls))}")
