// The table's columns, from the scenario's slots. Each has `title`, `cell(event)` and maybe `sort`.
import { h, swap } from "../dom.js";
import {
  counted, eventAddress, figure, isElsewhere, isNumeric, label, missingTag, noveltyTags, number, placeOf, pressPlace, shareOf, standingTags,
} from "./format.js";
import { recall, remember, slotOfRole, slotOfType, slots, status } from "./state.js";

const QUAKE_SLOTS = ["magnitude", "deaths", "injured", "missing"];
if (innerWidth >= 1400) QUAKE_SLOTS.push("damage");
if (innerWidth >= 1800) QUAKE_SLOTS.push("depth_km", "homeless", "buildings_destroyed");
const SHORT = { magnitude: "Mag.", buildings_destroyed: "Destroyed", buildings_damaged: "Damaged" };
const MOST_SLOTS = 7;
// The keyboard walks rows, and reaches each figure on the event's page.
const UNTABBED = { tabindex: -1 };

function optionalSlots() {
  const folded = [slotOfRole("site"), ...["date", "time", "country"].map(slotOfType)];
  return Object.keys(slots()).filter((name) => !folded.includes(name));
}

function chosenSlots() {
  const usual = optionalSlots().filter((name) => slots()[name].type !== "point").slice(0, MOST_SLOTS);
  const chosen = recall("columns") ?? (status.quakes ? QUAKE_SLOTS : usual);
  return optionalSlots().filter((name) => chosen.includes(name));
}

export function columnMenu(redraw) {
  const list = h("div", { onchange: () => {
    remember("columns", [...list.querySelectorAll(":checked")].map((box) => box.value));
    redraw();
  } });
  swap(list, optionalSlots().map((value) =>
    h("label", null, h("input", { type: "checkbox", value, checked: chosenSlots().includes(value) }), label(value))));
  return h("details", { class: "menu push" }, h("summary", null, "Columns"), list);
}

function when(event) {
  const [date, time] = ["date", "time"].map(slotOfType);
  const stated = event.slots[date];
  if (event.day && event.day !== stated?.value) {
    if (event.catalog) return [h("span", { title: "The catalogue's day" }, event.day), h("small", null, "catalogue")];
    const title = "No text dates it: this is the day of the first report";
    return [h("span", { class: "vague", title }, event.day), h("small", null, "first report")];
  }
  return [
    figure(event.id, date, stated, UNTABBED),
    event.slots[time] && h("small", null, figure(event.id, time, event.slots[time], UNTABBED)),
  ];
}

function what(event) {
  const place = placeOf(event);
  return [
    h("div", null,
      h("a", { class: "open", href: eventAddress(event.id), "data-key": event.id }, place || event.title),
      isElsewhere(event) && h("span", { class: "soft" }, `press: ${pressPlace(event)}`),
      noveltyTags(event), standingTags(event)),
    place && h("small", { title: event.title }, event.title),
  ];
}

/** The row's own, with the press's under it where the two differ. */
function magnitude(event) {
  const { catalog: entry, slots: { magnitude: fill } } = event;
  const stated = figure(event.id, "magnitude", fill, UNTABBED);
  if (entry?.magnitude == null || event.corrected.includes("magnitude")) {
    return [stated, event.catalog_status === "missing" && h("small", null, missingTag())];
  }
  return [
    h("span", { title: `From the catalogue: ${entry.id}` }, event.magnitude.toFixed(1)),
    h("small", null, entry.magnitude_off ? ["press ", stated] : "catalogue"),
  ];
}

function value(event, name) {
  const fill = event.slots[name];
  return [
    h("div", null, figure(event.id, name, fill, UNTABBED)),
    fill?.share && h("small", { class: "share", title: `In ${shareOf(fill)} alone` }, `in ${shareOf(fill)}`),
    fill?.later && h("small", { class: "later" }, "later ", figure(event.id, name, fill.later, UNTABBED)),
  ];
}

const slotColumn = (name) => ({
  title: (status.quakes && SHORT[name]) || label(name),
  sort: name,
  kind: isNumeric(name) ? `numeric ${name === "magnitude" ? "strong" : ""}` : "phrase",
  cell: status.quakes && name === "magnitude" ? magnitude : (event) => value(event, name),
});

export const columns = () => [
  { title: "Date", sort: "day", kind: "when", cell: when },
  { title: "Event", sort: slotOfRole("site") ?? "title", kind: "what", cell: what },
  ...chosenSlots().map(slotColumn),
  { title: "Texts", sort: "texts", kind: "numeric coverage", cell: (event) =>
    [number(event.texts), h("small", null, counted(event.sources, "source"))] },
];
