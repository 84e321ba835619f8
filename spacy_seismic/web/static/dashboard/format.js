// Values as the analyst reads them. Unknown, zero and "hundreds" each look different.
import { h, query } from "../dom.js";
import { novelty, slotOfRole, slots, status } from "./state.js";

const DOUBTFUL = 0.5;
const ORDERS = { 10: "dozens", 100: "hundreds", 1000: "thousands", 10000: "10,000s", 100000: "100,000s", 1000000: "millions" };
const BOUNDS = { at_least: "≥ ", about: "~ " };
const LABELS = { depth_km: "Depth, km", duration_s: "Duration, s" };
const TONES = { new: "accent", "toll up": "grave", changed: "warn" };
const regions = new Intl.DisplayNames("en", { type: "region" });

export const number = (value) => value.toLocaleString("en");
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;
export const timeOf = ({ published }) => Date.parse(/T[\d:.]+$/.test(published) ? `${published}Z` : published);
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

/** "XXXX-05-12" is "12 May, year unknown". */
function calendarDay(value) {
  if (/^\d{4}-\d\d-\d\d$/.test(value)) return value;
  const [year, month, day] = value.split("-").map(Number);
  const monthName = month && new Date(Date.UTC(2000, month - 1)).toLocaleString("en", { month: "long", timeZone: "UTC" });
  if (!monthName) return day ? `day ${day} of a month` : String(year || "day unknown");
  return [day, monthName, year].filter(Boolean).join(" ") + (year ? "" : ", year unknown");
}

/** "America/Bogota" is "Bogota", and "UTC-05:00" is "UTC-5". */
const zoneName = (zone = "local") =>
  zone !== "local" && zone.split("/").at(-1).replaceAll("_", " ").replace(/([+-])0?(\d+):00$/, "$1$2");

function count(fill) {
  if (fill.value == null) return ORDERS[fill.order] ?? "some";
  if (fill.bound === "none_yet") return "none yet";
  const figures = fill.high ? `${number(fill.value)}–${number(fill.high)}` : (BOUNDS[fill.bound] ?? "") + number(fill.value);
  return fill.unit ? `${figures} ${fill.unit}` : figures;
}

function amount({ value, currency }) {
  const figures = value < 1e6 ? number(value) : value.toLocaleString("en", { notation: "compact", compactDisplay: "long", maximumSignificantDigits: 4 });
  return currency ? `${figures} ${currency}` : figures;
}

const placeName = (fill) => (fill.kind === "country" && fill.country ? countryName(fill.country) : fill.value);

/** Whose share of a toll it is. */
export const shareOf = (fill) => (fill.place ? placeName(fill.place) : "one place");

export function words(name, fill) {
  const { value } = fill;
  if (slots()[name].type === "count") return count(fill);
  if (value == null) return fill.text;
  switch (slots()[name].type) {
    case "date":
      return calendarDay(value);
    case "number":
      return name === "magnitude" ? value.toFixed(1) : amount(fill);
    case "flag":
      return value ? fill.text ?? "yes" : "none";
    case "country":
      return countryName(value);
    case "place":
      return placeName(fill);
    case "point":
      return position(...value);
    case "time":
      return [value, zoneName(fill.zone)].filter(Boolean).join(" ");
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
    grave: name === slotOfRole("toll") && fill.value !== 0,
    doubtful: fill.doubtful || fill.confidence < DOUBTFUL,
    corrected: fill.corrected,
  };
  const title = fill.corrected ? "Corrected by an analyst"
    : joined(fill.text && `“${fill.text}”`, fill.source, instant(fill.published));
  const classes = Object.keys(kinds).filter((kind) => kinds[kind]).join(" ");
  return h("a", { class: classes, href: eventAddress(eventId, fill), title, ...attributes },
    words(name, fill));
}

/** Where the texts put it: "Padang, Indonesia", or nothing. */
export function pressPlace(event) {
  const [site] = [event.slots[slotOfRole("site")] ?? []].flat();
  const country = event.slots.country?.value ?? site?.country ?? event.country;
  return [...new Set([site && placeName(site), countryName(country)].filter(Boolean))].join(", ");
}

/** Whether the row's country, which is the catalogue's, is not the one that the texts give. */
export function isElsewhere(event) {
  const stated = event.slots.country?.value;
  return Boolean(event.catalog && stated && event.country !== stated);
}

export const placeOf = (event) => (isElsewhere(event) ? countryName(event.country) : pressPlace(event));

export function nameOf(event) {
  const place = placeOf(event);
  if (!place) return event.title;
  return status.quakes && event.magnitude != null ? `M${event.magnitude.toFixed(1)} ${place}` : place;
}

export const noveltyTags = (event) =>
  novelty(event).map((kind) => tag(kind, `novelty ${TONES[kind]}`, "Since your last visit"));

export const standingTags = (event) => [
  event.main_shock && tag("aftershock"),
  event.slots.tsunami_alert?.value === "issued" && tag("tsunami alert", "warn"),
  event.doubtful && tag("doubtful", "warn", event.doubts.join("; ")),
  event.revived && tag("came back", "grave", "It was dismissed, and more deaths were reported"),
  event.dismissed && tag("dismissed"),
].filter(Boolean);

export const missingTag = () =>
  tag("not listed", "warn", "The catalogue covers this period and magnitude, and has no such quake");
