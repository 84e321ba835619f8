// An event's values with their sources and rivals, and the catalogue's beside them.
import { h } from "../dom.js";
import { correct } from "./edits.js";
import {
  counted, eventAddress, figure, instant, joined, label, missingTag, nameOf, number, position, unknown, words,
} from "./format.js";
import { slots } from "./state.js";

const MOST_RIVALS = 5;

export const panel = (title, ...body) =>
  h("section", { class: "panel" }, h("header", null, h("h2", null, title)), body);

/** The latest claim of each other value, latest first. */
function rivals(event, name) {
  const fill = event.slots[name];
  if (slots()[name].many || slots()[name].type === "point") return [];
  const plain = (claim) => String(claim.value ?? words(name, claim));
  const latest = new Map((event.claims[name] ?? []).map((claim) => [plain(claim), claim]));
  if (fill) latest.delete(plain(fill));
  return [...latest.values()].reverse();
}

function fact(event, name) {
  const fill = event.slots[name];
  const others = rivals(event, name);
  const corrected = event.corrected.includes(name);
  const origin = corrected ? "your correction" : joined(fill?.published?.slice(0, 10), fill?.source);
  const notes = fill && joined(fill.scale, fill.agency, fill.reported_by && `per ${fill.reported_by}`,
    fill.radius_km && slots()[name].type === "point" && `± ${number(Math.round(fill.radius_km))} km`);
  return h("tr", { "data-slot": name },
    h("th", { scope: "row" }, label(name)),
    h("td", null, h("b", null, figure(event.id, name, fill, { "data-key": `value ${name}` })), notes && h("small", null, ` ${notes}`),
      others.length > 0 && h("small", { class: "rivals" }, " also ", figure(event.id, name, others.slice(0, MOST_RIVALS), {}, " · "),
        others.length > MOST_RIVALS && ` and ${others.length - MOST_RIVALS} more`)),
    h("td", { class: "soft", title: origin }, origin),
    h("td", { class: "numeric" }, correctButton(event, name, "Correct")));
}

const correctButton = (event, name, text) => h("button", {
  class: "quiet", "aria-label": `Correct ${label(name)}`, "data-key": `correct ${name}`, onclick: () => correct(event, name),
}, text);

export function facts(event) {
  const told = (name) => event.slots[name] || event.claims[name] || event.corrected.includes(name);
  const names = Object.keys(slots());
  const untold = names.filter((name) => !told(name));
  return h("section", { class: "panel facts" },
    h("header", null, h("h2", null, "What the press says"), h("small", { class: "push" }, "Each value leads to its sentence")),
    h("table", null, names.filter(told).map((name) => fact(event, name))),
    untold.length > 0 && h("footer", { class: "soft" }, "Not reported:", untold.map((name) => correctButton(event, name, label(name)))));
}

export function catalogue(event) {
  const { catalog: entry, slots: { magnitude, depth_km: depth, time } } = event;
  if (!entry) {
    return panel("Catalogue", h("p", { class: "note" }, event.catalog_status === "missing"
      ? [missingTag(), " The catalogue covers this period and magnitude, and has no such quake."]
      : "No entry is linked: no catalogue covers this quake, or the texts say too little to pick one."));
  }
  const signed = (value, digits, unit = "") =>
    value != null && `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value).toFixed(digits)}${unit}`;
  const line = (title, ...cells) =>
    h("tr", null, h("th", { scope: "row" }, title), cells.map((cell) => h("td", null, cell || unknown())));
  const stated = (fill, text) => h("a", { class: "figure", href: eventAddress(event.id, fill) }, text);
  return panel(["Catalogue ", h("small", null, joined(entry.id, entry.place))],
    h("table", { class: "compared" },
      h("tr", null, h("td"), ["Press", "Instruments", "Gap"].map((title) => h("th", { scope: "col" }, title))),
      line("Time", event.utc ? stated(time, instant(event.utc)) : event.day, instant(entry.time), signed(entry.minutes_off, 0, " min")),
      line("Epicentre", stated(event.slots.epicentre, position(event.lat, event.lon)), position(entry.lat, entry.lon), `${number(entry.distance_km)} km`),
      line("Magnitude", figure(event.id, "magnitude", magnitude),
        entry.magnitude != null && `${entry.magnitude.toFixed(1)} ${entry.scale ?? ""}`, signed(entry.magnitude_off, 1)),
      line("Depth, km", figure(event.id, "depth_km", depth), entry.depth_km != null && number(Math.round(entry.depth_km)),
        signed(depth?.value != null && entry.depth_km != null ? Math.round(depth.value - entry.depth_km) : null, 0, " km"))));
}

export const sequence = (event) => event.sequence.length > 0 && panel("Sequence",
  h("table", null, event.sequence.map((shock, place) => h("tr", null,
    h("th", { scope: "row" }, place ? "Aftershock" : "Main shock"),
    h("td", null, shock.id === event.id ? h("b", null, nameOf(shock)) : h("a", { href: eventAddress(shock.id) }, nameOf(shock))),
    h("td", { class: "numeric" }, shock.day),
    h("td", { class: "numeric soft" }, counted(shock.texts, "text"))))));
