// An offline world map, in plate carrée. The land is scaled; dots and names are laid out in pixels.
import { get, h, svg, swap } from "../dom.js";
import { countryName, eventAddress, joined, nameOf, number } from "./format.js";
import { deathsOf, slotOfRole } from "./state.js";

const MOST_PIXELS_A_DEGREE = 120;
const LEAST_SPAN_DEGREES = 9;
const WIDEST_PACIFIC_DEGREES = 200; // a wider spread is shown on the usual world map
const LETTER_PIXELS = 6;
const TONES = { deadly: "deaths", spared: "none", untold: "unknown", press: "the press" };
let world;

export const pointOf = (event) => ({
  id: event.id, day: event.day, lat: event.lat, lon: event.lon, name: nameOf(event),
  place: event.slots[slotOfRole("site")]?.value,
  magnitude: event.magnitude, deaths: deathsOf(event),
});

const tone = ({ kind, deaths }) => kind ?? (deaths == null ? "untold" : deaths > 0 ? "deadly" : "spared");
const clamp = (value, low, high) => (low > high ? (low + high) / 2 : Math.max(low, Math.min(high, value)));
// The last drawn is on top, and takes the click.
const byGravity = (a, b) => (a.deaths ?? 0) - (b.deaths ?? 0) || (a.magnitude ?? 0) - (b.magnitude ?? 0);
const key = (kind) => h("span", null, h("i", { class: `key ${kind}` }), TONES[kind]);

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

export function worldMap(onHover = () => {}, onEnlarge = null) {
  const [land, names, dots, halo] = ["land", "names", "dots", "halo"].map((kind) => svg("g", { class: kind }));
  const beyond = svg("use", { href: "#land" }); // the land again, past the 180th meridian
  land.id = "land";
  const picture = svg("svg", { role: "img", "aria-label": "Map of the events" }, land, beyond, names, dots, halo);
  const camera = { lon: 0, lat: 0, scale: 1, moved: false };
  let [near, far, countries, units] = [[], [], [], 1];
  let [width, height] = [0, 0];
  let pointed, subject, grip;

  const x = (lon) => width / 2 + wrapped(lon - camera.lon) * camera.scale;
  const y = (lat) => height / 2 - (lat - camera.lat) * camera.scale;
  const radius = ({ magnitude }) =>
    clamp(2.5 + ((magnitude ?? 5) - 4) * 1.5, 3, 10) * clamp(0.4 + camera.scale / 4, 0, 1);
  const circle = (point, more, attributes) =>
    svg("circle", { cx: x(point.lon), cy: y(point.lat), r: radius(point) + more, ...attributes });

  function fit() {
    const points = near.length + far.length ? [...near, ...far] : [{ lat: -55, lon: -170 }, { lat: 0, lon: 0 }, { lat: 75, lon: 170 }];
    const latitudes = points.map(({ lat }) => lat);
    const spans = { lon: longitudeSpan(points), lat: [Math.min(...latitudes), Math.max(...latitudes)] };
    const [across, down] = Object.entries(spans).map(([axis, [low, high]]) => {
      camera[axis] = (low + high) / 2;
      return Math.max((high - low) * 1.2, LEAST_SPAN_DEGREES);
    });
    camera.scale = Math.min(width / across, height / down);
  }

  function dot(point, faded) {
    const name = point.name ?? joined(point.magnitude && `M${point.magnitude}`, countryName(point.country ?? ""));
    const shape = circle(point, 0, { class: `${tone(point)}${faded ? " faded" : ""}` });
    shape.append(svg("title", null, joined(name, point.day, point.deaths > 1 && `${number(point.deaths)} deaths`)));
    return !point.id ? shape : svg("a", {
      href: eventAddress(point.id), tabindex: -1,
      onmouseenter: () => onHover(point.id), onmouseleave: () => onHover(null),
    }, shape);
  }

  /** Each name that fits without covering a dot or an earlier name. */
  function labels() {
    const credit = [0, 10, 80];
    const taken = [credit, ...near.map((point) => [x(point.lon) - 4, y(point.lat), 8])];
    const placed = (text, left, top, kind) => {
      const length = text.length * LETTER_PIXELS;
      const inside = left > 0 && left + length < width && top > 8 && top < height - 8;
      if (!inside || taken.some(([l, t, w]) => left < l + w && l < left + length && Math.abs(t - top) < 12)) return null;
      taken.push([left, top, length]);
      return svg("text", { x: left, y: top + 4, class: kind }, text);
    };
    if (camera.scale < 3) return [];
    return [
      near.map((point) => point.place && placed(point.place, x(point.lon) + radius(point) + 3, y(point.lat), "place")),
      countries.filter(({ code, size }) => code && size * camera.scale > 28).map(({ code, label: [lat, lon] }) =>
        placed(countryName(code), x(lon) - countryName(code).length * LETTER_PIXELS / 2, y(lat))),
    ];
  }

  function draw() {
    if (!width) return;
    if (!camera.moved) fit();
    camera.scale = clamp(camera.scale, width / 360, MOST_PIXELS_A_DEGREE);
    const down = height / 2 / camera.scale;
    camera.lon = wrapped(camera.lon);
    camera.lat = clamp(camera.lat, down - 90, 90 - down);
    land.setAttribute("transform", `translate(${width / 2 - camera.lon * camera.scale} ${y(0)}) scale(${camera.scale / units})`);
    beyond.setAttribute("x", (camera.lon < 0 ? -360 : 360) * camera.scale);
    swap(names, labels());
    swap(dots, [...far, ...near].sort(byGravity).map((point) => dot(point, far.includes(point))));
    point(pointed);
  }

  function point(id) {
    const found = near.find((each) => id && each.id === id);
    pointed = id;
    swap(halo, found && circle(found, 4));
  }

  function zoom(factor, right = 0, below = 0) {
    const scale = clamp(camera.scale * factor, width / 360, MOST_PIXELS_A_DEGREE);
    const shift = 1 / camera.scale - 1 / scale;
    Object.assign(camera, { lon: camera.lon + right * shift, lat: camera.lat - below * shift, scale, moved: true });
    draw();
  }

  picture.addEventListener("wheel", (event) => {
    event.preventDefault();
    const box = picture.getBoundingClientRect();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, event.clientX - box.left - width / 2, event.clientY - box.top - height / 2);
  }, { passive: false });
  picture.addEventListener("pointerdown", (event) => {
    if (event.target.closest("a")) return;
    grip = { left: event.clientX, top: event.clientY, ...camera };
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!grip) return;
    camera.lon = grip.lon - (event.clientX - grip.left) / camera.scale;
    camera.lat = grip.lat + (event.clientY - grip.top) / camera.scale;
    zoom(1);
  });
  picture.addEventListener("lostpointercapture", () => (grip = null));
  new ResizeObserver(([{ contentRect }]) => {
    ({ width, height } = contentRect);
    draw();
  }).observe(picture);

  (world ??= get("/static/dashboard/world.json")).then((loaded) => {
    ({ countries, units_per_degree: units } = loaded);
    swap(land, countries.map(({ path }) => svg("path", { d: path })));
    draw();
  });

  /** `others` are drawn faded. A new `about` brings the map back to its points. */
  function show(points, others = [], about) {
    const ids = new Set(points.map(({ id }) => id));
    near = points.filter(({ lat }) => lat != null);
    far = others.filter(({ id }) => !ids.has(id));
    if (about !== subject) camera.moved = false;
    subject = about;
    const unplaced = points.length - near.length;
    const drawn = new Set([...near, ...far].map(tone));
    swap(legend, slotOfRole("toll") && Object.keys(TONES).filter((kind) => drawn.has(kind)).map(key),
      unplaced > 0 && h("span", null, `${unplaced} not placed`));
    draw();
  }

  const button = (text, name, onclick) => h("button", { "aria-label": name, title: name, onclick }, text);
  const legend = h("footer", { class: "soft" });
  const node = h("section", { class: "panel map" }, picture,
    h("div", { class: "zoom" },
      button("+", "Zoom in", () => zoom(2)), button("−", "Zoom out", () => zoom(0.5)),
      button("⤢", "Fit the events", () => { camera.moved = false; draw(); }),
      onEnlarge && Object.assign(button("Map size", "Larger or smaller map", onEnlarge), { className: "enlarge" })),
    h("small", { class: "credit" }, "Natural Earth"), legend);
  return { node, show, point };
}
