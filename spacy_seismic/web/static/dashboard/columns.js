// The table's columns, from the scenario's slots. Each has `title`, `cell(event)` and maybe `sort`.
import { h, swap } from "../dom.js";
import {
  counted, eventAddress, figure, isNumeric, label, missingTag, noveltyTag, number, placeOf, tag, unknown,
} from "./format.js";
import { recall, remember, slotOfType, slots, status } from "./state.js";

const QUAKE_SLOTS = ["magnitude", "depth_km", "deaths", "injured", "missing", "damage"];
if (innerWidth >= 1400) QUAKE_SLOTS.push("homeless");
const SHORT = { magnitude: "Mag.", depth_km: "Depth" };
const MOST_SLOTS = 7;
// The keyboard walks rows, and reaches each figure on the event's page.
const UNTABBED = { tabindex: -1 };

function optionalSlots() {
  const folded = ["date", "time", "place", "country"].map(slotOfType);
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
  return h("details", { class: "menu" }, h("summary", null, "Columns"), list);
}

function when(event) {
  const [date, time] = ["date", "time"].map(slotOfType);
  if (event.day && event.day !== event.slots[date]?.value) {
    const title = "No text dates it: this is the day of the first report";
    return [h("span", { class: "vague", title }, event.day), h("small", null, "first report")];
  }
  return [
    figure(event.id, date, event.slots[date], UNTABBED),
    event.slots[time] && h("small", null, figure(event.id, time, event.slots[time], UNTABBED)),
  ];
}

function what(event) {
  const place = placeOf(event);
  return [
    h("div", null,
      h("a", { class: "open", href: eventAddress(event.id), "data-key": event.id }, place || event.title),
      noveltyTag(event),
      event.main_shock && tag("aftershock"),
      event.slots.tsunami_alert?.value === "issued" && tag("tsunami alert", "warn"),
      event.dismissed && tag("dismissed")),
    place && h("small", { title: event.title }, event.title),
  ];
}

function catalogue({ catalog, catalog_status }) {
  if (!catalog) return catalog_status === "missing" ? missingTag() : unknown();
  return [
    catalog.magnitude == null ? "listed" : `M${catalog.magnitude.toFixed(1)}`,
    h("small", { title: `From the press's epicentre to that of ${catalog.id}` }, `${number(catalog.distance_km)} km off`),
  ];
}

const slotColumn = (name) => ({
  title: (status.quakes && SHORT[name]) || label(name),
  sort: name,
  oneLine: isNumeric(name) && !slots()[name].many,
  kind: isNumeric(name) ? `numeric ${name === "magnitude" ? "strong" : ""}` : "phrase",
  cell: ({ id, slots: { [name]: fill } }) =>
    h("div", null, figure(id, name, fill, UNTABBED), status.quakes && name === "depth_km" && fill && h("span", { class: "soft" }, " km")),
});

export const columns = () => [
  { title: "Date", sort: "day", kind: "when", cell: when },
  { title: "Event", sort: slotOfType("place") ?? "title", kind: "what", cell: what },
  ...chosenSlots().map(slotColumn),
  { title: "Texts", sort: "texts", kind: "numeric", cell: (event) =>
    [number(event.texts), h("small", null, counted(event.sources, "source"))] },
  ...(status.quakes ? [{ title: "Catalogue", kind: "numeric", cell: catalogue }] : []),
];
