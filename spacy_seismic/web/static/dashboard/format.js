// Values as the analyst reads them. Unknown, zero and "hundreds" each look different.
import { h, query } from "../dom.js";
import { novelty, slotOfType, slots, status } from "./state.js";

const DOUBTFUL = 0.5;
const ORDERS = { 10: "dozens", 100: "hundreds", 1000: "thousands", 10000: "10,000s", 100000: "100,000s", 1000000: "millions" };
const BOUNDS = { at_least: "≥ ", about: "~ " };
const LABELS = { depth_km: "Depth, km", duration_s: "Duration, s" };
const TONES = { new: "accent", "toll up": "grave", changed: "warn" };
const regions = new Intl.DisplayNames("en", { type: "region" });

export const number = (value) => value.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const label = (name) =>
  LABELS[name] ?? name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
export const countryName = (code) => (/^[A-Z]{2}$/.test(code) ? regions.of(code) : code);
export const joined = (...parts) => parts.filter(Boolean).join(" · ");
export const tag = (text, tone = "", title) => h("span", { class: `tag ${tone}`, title }, text);
export const isNumeric = (name) => ["count", "number"].includes(slots()[name].type);
export const sizeOf = (fill) => fill?.value ?? fill?.order;

export const position = (lat, lon) =>
  `${Math.abs(lat).toFixed(2)}°${lat < 0 ? "S" : "N"} ${Math.abs(lon).toFixed(2)}°${lon < 0 ? "W" : "E"}`;

/** A day as it is; an instant in UTC where its offset is known. */
export function instant(iso) {
  if (!iso) return "undated";
  const zoned = /T.*(Z|[+-]\d\d:\d\d)$/.test(iso);
  const written = (zoned ? new Date(iso).toISOString() : iso).slice(0, 16).replace("T", " ");
  return zoned ? `${written} UTC` : written;
}

export function ago(iso) {
  if (!iso) return "never";
  const minutes = (Date.now() - Date.parse(iso)) / 60000;
  const size = Math.abs(minutes);
  if (size < 1) return minutes < 0 ? "in a moment" : "just now";
  const [span, unit] = size < 90 ? [1, "min"] : size < 2880 ? [60, "h"] : [1440, "days"];
  const amount = `${Math.round(size / span)} ${unit}`;
  return minutes < 0 ? `in ${amount}` : `${amount} ago`;
}

/** An age that `main.js` keeps up to date. */
export const age = (iso) => h("time", { datetime: iso, title: iso && instant(iso) }, ago(iso));

export function words(name, fill) {
  const { value } = fill;
  if (value == null) return slots()[name].type === "count" ? ORDERS[fill.order] ?? "some" : fill.text;
  switch (slots()[name].type) {
    case "count":
      return fill.bound === "none_yet" ? "none yet" : (BOUNDS[fill.bound] ?? "") + number(value);
    case "number":
      return name === "magnitude" ? value.toFixed(1) : number(value);
    case "flag":
      return value ? fill.text ?? "yes" : "none";
    case "country":
      return countryName(value);
    case "point":
      return position(...value);
    case "time":
      return fill.zone && fill.zone !== "local" ? `${value} ${fill.zone}` : value;
    default:
      return String(value);
  }
}

export const unknown = () =>
  h("span", { class: "unknown", title: "Not reported", role: "img", "aria-label": "not reported" }, "–");

export const eventAddress = (id, fill) =>
  `/events/${id}${query({ text: fill?.text_id, at: fill?.start })}`;

/** A slot's value, as a link to the sentence that states it. */
export function figure(eventId, name, fill, attributes, between = ", ") {
  if (!fill) return unknown();
  if (Array.isArray(fill)) {
    return fill.map((each, place) => [place > 0 && between, figure(eventId, name, each, attributes)]);
  }
  const kinds = {
    figure: true,
    vague: fill.value == null,
    nil: fill.value === 0 || fill.value === false,
    grave: name === "deaths" && sizeOf(fill) > 0,
    doubtful: fill.confidence < DOUBTFUL,
    corrected: fill.corrected,
  };
  const title = fill.corrected ? "Corrected by the analyst"
    : joined(fill.text && `“${fill.text}”`, fill.source, instant(fill.published));
  const classes = Object.keys(kinds).filter((kind) => kinds[kind]).join(" ");
  return h("a", { class: classes, href: eventAddress(eventId, fill), title, ...attributes },
    words(name, fill));
}

/** "Padang, Indonesia", or nothing. */
export function placeOf(event) {
  const named = ["place", "country"].map(slotOfType).filter((name) => event.slots[name]);
  const spelt = (name, fill) => (fill.kind === "country" ? countryName(fill.country) : words(name, fill));
  return [...new Set(named.map((name) => spelt(name, event.slots[name])))].join(", ");
}

export function nameOf(event) {
  const { magnitude } = event.slots;
  const place = placeOf(event);
  if (!place) return event.title;
  return status.quakes && magnitude ? `M${words("magnitude", magnitude)} ${place}` : place;
}

export function noveltyTag(event) {
  const kind = novelty(event);
  return kind && tag(kind, `novelty ${TONES[kind]}`, "Since your last visit");
}

export const missingTag = () =>
  tag("not listed", "warn", "The catalogue covers this period and magnitude, and has no such quake");
