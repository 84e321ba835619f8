// The catalogue's values beside the press's, and the choice of the entry.
import { ask, get, h, swap } from "../dom.js";
import { offerUndo, onEvent } from "./actions.js";
import { choice, picked } from "./choices.js";
import { eventAddress, figure, instant, joined, missingTag, number, position, unknown } from "./format.js";

const entryName = (entry) => joined(entry.magnitude != null && `M${entry.magnitude.toFixed(1)}`, entry.place ?? entry.id);

async function chooseLink(event) {
  const { items } = await get(`/api/events/${event.id}/entries`);
  const current = event.catalog?.id ?? null;
  const list = h("div", { class: "candidates", role: "radiogroup", "aria-label": "Catalogue entries" });
  swap(list, items.map((entry) => choice(entry.id, entryName(entry),
    joined(instant(entry.time), entry.distance_km != null && `${number(entry.distance_km)} km away`, entry.id),
    { checked: entry.id === current })),
  !items.length && h("p", { class: "note" }, "No catalogue has an entry near this time and place."));
  const other = h("input", { placeholder: "Or any entry's id", "aria-label": "Entry id", maxlength: 200 });
  const link = (id) => onEvent(event.id, "link", { catalog_id: id });
  const relink = () => onEvent(event.id, "relink");
  const buttons = { link: "Link", clear: "Link to none", ...(event.link_decided && { relink: "Go back to the texts" }) };
  ask("Link to a catalogue entry", [list, other], buttons, async (pressed) => {
    if (pressed === "relink") await relink();
    else await link(pressed === "clear" ? null : other.value.trim() || picked(list, "Choose an entry."));
    offerUndo("Changed the catalogue link", () => (event.link_decided ? link(current) : relink()));
  });
}

function whyUnlinked(event) {
  if (event.link_decided) return "An analyst linked it to no entry.";
  if (event.catalog_status === "missing") return [missingTag(), " The catalogue covers this period and magnitude, and has no such quake."];
  return "No entry is linked: no catalogue covers this quake, or the texts say too little to pick one.";
}

function comparison(event) {
  const { catalog: entry, slots: { magnitude, depth_km: depth, date, time, epicentre } } = event;
  const signed = (value, digits, unit = "") =>
    value != null && `${value > 0 ? "+" : value < 0 ? "−" : ""}${Math.abs(value).toFixed(digits)}${unit}`;
  const line = (title, ...cells) =>
    h("tr", null, h("th", { scope: "row" }, title), cells.map((cell) => h("td", null, cell || unknown())));
  const when = time?.utc ? h("a", { class: "figure", href: eventAddress(event.id, time) }, instant(time.utc)) : figure(event.id, "date", date);
  return h("table", { class: "compared" },
    h("tr", null, h("td"), ["Press", "Instruments", "Gap"].map((title) => h("th", { scope: "col" }, title))),
    line("Time", when, instant(entry.time), signed(entry.minutes_off, 0, " min")),
    line("Epicentre", figure(event.id, "epicentre", epicentre), position(entry.lat, entry.lon), entry.distance_km != null && `${number(entry.distance_km)} km`),
    line("Magnitude", figure(event.id, "magnitude", magnitude),
      entry.magnitude != null && `${entry.magnitude.toFixed(1)} ${entry.scale ?? ""}`, signed(entry.magnitude_off, 1)),
    line("Depth, km", figure(event.id, "depth_km", depth), entry.depth_km != null && number(Math.round(entry.depth_km)),
      signed(depth?.value != null && entry.depth_km != null ? Math.round(depth.value - entry.depth_km) : null, 0, " km")));
}

export function catalogue(event) {
  const { catalog: entry } = event;
  return h("section", { class: "panel catalogue" },
    h("header", null,
      h("h2", null, "Catalogue ", entry && h("small", null, joined(entry.id, entry.place, event.link_decided && "linked by an analyst"))),
      h("button", { class: "quiet link decides", "data-key": "link", onclick: () => chooseLink(event) }, entry ? "Change link…" : "Link…")),
    entry ? comparison(event) : h("p", { class: "note" }, whyUnlinked(event)));
}
