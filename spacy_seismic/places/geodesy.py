"""Distances and bearings on a round Earth, between (latitude, longitude) pairs in degrees."""

from math import asin, atan2, cos, degrees, radians, sin, sqrt

EARTH_RADIUS_KM = 6371.0088

Point = tuple[float, float]


def distance_km(a: Point, b: Point) -> float:
    """The length of the shortest path between two points."""
    lat_a, lat_b, across = radians(a[0]), radians(b[0]), radians(b[1] - a[1])
    haversine = sin((lat_b - lat_a) / 2) ** 2 + cos(lat_a) * cos(lat_b) * sin(across / 2) ** 2
    return 2 * EARTH_RADIUS_KM * asin(min(1.0, sqrt(haversine)))


def destination(point: Point, bearing_degrees: float, km: float) -> Point:
    """The point `km` away, setting off on a bearing counted clockwise from north."""
    lat, bearing, arc = radians(point[0]), radians(bearing_degrees), km / EARTH_RADIUS_KM
    height = sin(lat) * cos(arc) + cos(lat) * sin(arc) * cos(bearing)
    across = atan2(sin(bearing) * sin(arc) * cos(lat), cos(arc) - sin(lat) * height)
    return degrees(asin(max(-1.0, min(1.0, height)))), (
        point[1] + degrees(across) + 180
    ) % 360 - 180
