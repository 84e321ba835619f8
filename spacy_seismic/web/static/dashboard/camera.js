// What part of the world a map shows, in plate carrée.
const MOST_PIXELS_A_DEGREE = 120;
const LEAST_SPAN_DEGREES = 9;
const WIDEST_PACIFIC_DEGREES = 200; // a wider spread is shown on the usual world map
const MARGIN = 1.2;
const WHOLE_WORLD = [{ lat: -55, lon: -170 }, { lat: 0, lon: 0 }, { lat: 75, lon: 170 }];

export const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.max(low, Math.min(high, value)));
const wrapped = (degrees) => ((degrees % 360) + 540) % 360 - 180;

/** The shortest run of longitudes that holds them all. Its east end passes 180° if the run does. */
function longitudeSpan(points) {
  const sorted = points.map(({ lon }) => lon).sort((a, b) => a - b);
  let [west, east] = [sorted[0], sorted.at(-1)];
  for (let index = 1; index < sorted.length; index++) {
    const length = sorted[index - 1] + 360 - sorted[index];
    if (length < Math.min(east - west, WIDEST_PACIFIC_DEGREES)) [west, east] = [sorted[index], sorted[index] + length];
  }
  return [west, east];
}

export class Camera {
  lon = 0;
  lat = 0;
  scale = 1; // pixels to a degree
  width = 0;
  height = 0;
  moved = false; // by the user, so that it no longer follows the points

  x(lon) {
    return this.width / 2 + wrapped(lon - this.lon) * this.scale;
  }

  y(lat) {
    return this.height / 2 - (lat - this.lat) * this.scale;
  }

  /** Show the points, unless it was moved, and nothing beyond the poles. */
  frame(points) {
    if (!this.moved) this.#fit(points.length ? points : WHOLE_WORLD);
    this.scale = this.#allowed(this.scale);
    const halfHeight = this.height / 2 / this.scale;
    this.lon = wrapped(this.lon);
    this.lat = clamp(this.lat, halfHeight - 90, 90 - halfHeight);
  }

  /** About a point given in pixels from the centre. */
  zoom(factor, right, below) {
    const scale = this.#allowed(this.scale * factor);
    const shift = 1 / this.scale - 1 / scale;
    this.moveTo(this.lon + right * shift, this.lat - below * shift);
    this.scale = scale;
  }

  moveTo(lon, lat) {
    Object.assign(this, { lon, lat, moved: true });
  }

  #allowed(scale) {
    return clamp(scale, this.width / 360, MOST_PIXELS_A_DEGREE);
  }

  #fit(points) {
    const latitudes = points.map(({ lat }) => lat);
    const [south, north] = [Math.min(...latitudes), Math.max(...latitudes)];
    const [west, east] = longitudeSpan(points);
    const span = (degrees) => Math.max(degrees * MARGIN, LEAST_SPAN_DEGREES);
    this.lon = (west + east) / 2;
    this.lat = (south + north) / 2;
    this.scale = Math.min(this.width / span(east - west), this.height / span(north - south));
  }
}
