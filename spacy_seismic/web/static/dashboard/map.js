// An offline world map. The land is scaled; dots and names are laid out in pixels.
import { get, h, svg, swap } from "../dom.js";
import { Camera, clamp } from "./camera.js";
import { countryName, eventAddress, joined, nameOf, number } from "./format.js";
import { deathsOf, slotOfRole } from "./state.js";

const LETTER_PIXELS = 6;
const TONES = { deadly: "deaths", spared: "none", untold: "unknown", press: "the press" };
let world;

export const pointOf = (event) => ({
  id: event.id, day: event.day, lat: event.lat, lon: event.lon, name: nameOf(event),
  place: event.slots[slotOfRole("site")]?.value,
  magnitude: event.magnitude, deaths: deathsOf(event),
});

const tone = ({ kind, deaths }) => kind ?? (deaths == null ? "untold" : deaths > 0 ? "deadly" : "spared");
// The last drawn is on top, and takes the click.
const byGravity = (a, b) => (a.deaths ?? 0) - (b.deaths ?? 0) || (a.magnitude ?? 0) - (b.magnitude ?? 0);
const key = (kind) => h("span", null, h("i", { class: `key ${kind}` }), TONES[kind]);

export function worldMap(onHover = () => {}, onEnlarge = null) {
  const [land, names, dots, halo] = ["land", "names", "dots", "halo"].map((kind) => svg("g", { class: kind }));
  const beyond = svg("use", { href: "#land" }); // the land again, past the 180th meridian
  land.id = "land";
  const picture = svg("svg", { role: "img", "aria-label": "Map of the events" }, land, beyond, names, dots, halo);
  const camera = new Camera();
  let [near, far, countries, units] = [[], [], [], 1];
  let pointed, subject, grip;

  const radius = ({ magnitude }) =>
    clamp(2.5 + ((magnitude ?? 5) - 4) * 1.5, 3, 10) * clamp(0.4 + camera.scale / 4, 0, 1);
  const circle = (point, more, attributes) =>
    svg("circle", { cx: camera.x(point.lon), cy: camera.y(point.lat), r: radius(point) + more, ...attributes });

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
    const taken = [credit, ...near.map((point) => [camera.x(point.lon) - 4, camera.y(point.lat), 8])];
    const placed = (text, left, top, kind) => {
      const length = text.length * LETTER_PIXELS;
      const inside = left > 0 && left + length < camera.width && top > 8 && top < camera.height - 8;
      if (!inside || taken.some(([l, t, w]) => left < l + w && l < left + length && Math.abs(t - top) < 12)) return null;
      taken.push([left, top, length]);
      return svg("text", { x: left, y: top + 4, class: kind }, text);
    };
    if (camera.scale < 3) return [];
    return [
      near.map((point) => point.place && placed(point.place, camera.x(point.lon) + radius(point) + 3, camera.y(point.lat), "place")),
      countries.filter(({ code, size }) => code && size * camera.scale > 28).map(({ code, label: [lat, lon] }) =>
        placed(countryName(code), camera.x(lon) - countryName(code).length * LETTER_PIXELS / 2, camera.y(lat))),
    ];
  }

  function draw() {
    if (!camera.width) return;
    camera.frame([...near, ...far]);
    land.setAttribute("transform", `translate(${camera.width / 2 - camera.lon * camera.scale} ${camera.y(0)}) scale(${camera.scale / units})`);
    beyond.setAttribute("x", (camera.lon < 0 ? -360 : 360) * camera.scale);
    swap(names, labels());
    swap(dots, [...far, ...near].sort(byGravity).map((point) => dot(point, far.includes(point))));
    highlight(pointed);
  }

  function highlight(id) {
    const found = near.find((each) => id && each.id === id);
    pointed = id;
    swap(halo, found && circle(found, 4));
  }

  function zoom(factor, right = 0, below = 0) {
    camera.zoom(factor, right, below);
    draw();
  }

  picture.addEventListener("wheel", (event) => {
    event.preventDefault();
    const box = picture.getBoundingClientRect();
    zoom(event.deltaY < 0 ? 1.25 : 0.8, event.clientX - box.left - box.width / 2, event.clientY - box.top - box.height / 2);
  }, { passive: false });
  picture.addEventListener("pointerdown", (event) => {
    if (event.target.closest("a")) return;
    grip = { left: event.clientX, top: event.clientY, lon: camera.lon, lat: camera.lat };
    picture.setPointerCapture(event.pointerId);
  });
  picture.addEventListener("pointermove", (event) => {
    if (!grip) return;
    const [right, down] = [event.clientX - grip.left, event.clientY - grip.top];
    camera.moveTo(grip.lon - right / camera.scale, grip.lat + down / camera.scale);
    draw();
  });
  picture.addEventListener("lostpointercapture", () => (grip = null));
  new ResizeObserver(([{ contentRect }]) => {
    Object.assign(camera, { width: contentRect.width, height: contentRect.height });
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
  return { node, show, highlight };
}
