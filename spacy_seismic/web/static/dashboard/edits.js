// Merging and splitting. Each dialog says what becomes of corrections.
import { ask, debounced, get, h, latest, swap } from "../dom.js";
import { offerUndo, onEvent } from "./actions.js";
import { choice, picked } from "./choices.js";
import { counted, eventAddress, joined, label, nameOf, words } from "./format.js";
import { navigate } from "./state.js";

const NEAR_DAYS = 15;
const CANDIDATES = 8;

function described(event, names) {
  const value = (name) => [event.slots[name] ?? []].flat().map((fill) => words(name, fill)).join(", ");
  return names.map((name) => `${label(name)}: ${value(name) || "unknown"}`).join("; ");
}

function correctionsOnMerge(event, other) {
  const coming = other.corrected.filter((name) => !event.corrected.includes(name));
  const overruled = other.corrected.filter((name) => event.corrected.includes(name));
  return [
    coming.length > 0 && h("label", { class: "row" },
      h("input", { type: "checkbox", checked: true }), `Apply its corrections here (${described(other, coming)})`),
    overruled.length > 0 && h("p", null,
      `This event's own corrections (${described(event, overruled)}) stand, and replace its (${described(other, overruled)}).`),
  ];
}

export function merge(event) {
  const shifted = (days) => event.day && new Date(Date.parse(event.day) + days * 86400000).toISOString().slice(0, 10);
  const gap = (other) => (other.lat == null || event.lat == null ? 20 : Math.hypot(other.lat - event.lat, other.lon - event.lon));
  const [list, fate] = [h("div", { class: "candidates", role: "radiogroup", "aria-label": "Events" }), h("div", { class: "stack fate" })];
  let others = [];
  const candidate = (other, index) => choice(index, nameOf(other), joined(other.day, counted(other.texts, "text"), other.title),
    { onchange: () => swap(fate, correctionsOnMerge(event, other)) });
  const load = latest(
    () => get("/api/events", search.value ? { search: search.value } : { since: shifted(-NEAR_DAYS), until: shifted(NEAR_DAYS), limit: 200 }),
    ({ items }) => {
      others = items.filter(({ id }) => id !== event.id).sort((a, b) => gap(a) - gap(b)).slice(0, CANDIDATES);
      swap(list, others.map(candidate), !others.length && h("p", { class: "empty" }, "No other event here. Search for one."));
      swap(fate);
    });
  const search = h("input", { type: "search", placeholder: "Search all events", "aria-label": "Search all events", oninput: debounced(load) });
  const note = h("small", null, "Its texts move here, and stay. The nearest come first.");
  ask("Merge another event into this one", [search, note, list, fate], { merge: "Merge" }, async () => {
    const other = others[picked(list, "Choose an event.")];
    await onEvent(event.id, "merge", { other: other.id, corrections: Boolean(fate.querySelector(":checked")) });
    offerUndo(`Merged ${nameOf(other)}`, () => onEvent(other.id, "unmerge"));
  });
  load();
}

async function splitOff(event, textIds, corrections) {
  const parted = await onEvent(event.id, "split", { text_ids: textIds, corrections });
  if (parted.id === event.id) {
    return offerUndo(`Detached ${counted(textIds.length, "mention")}`, () => onEvent(event.id, "reattach", { text_ids: textIds }));
  }
  navigate(eventAddress(parted.id));
  offerUndo(`Moved ${counted(textIds.length, "text")} to this new event`, async () => {
    await onEvent(event.id, "merge", { other: parted.id });
    navigate(eventAddress(event.id));
  });
}

export function split(event, reports) {
  const textIds = reports.map((report) => report.text_id);
  if (!event.corrected.length || !reports.some((report) => report.opens)) return splitOff(event, textIds);
  const list = h("div", { class: "candidates", role: "radiogroup", "aria-label": "Corrections" },
    choice("stay", "They stay with this event", null, { checked: true }),
    choice("move", "They move to the new event"),
    choice("copy", "They apply to both"));
  const note = h("p", null, `This event has corrections (${described(event, event.corrected)}).`);
  ask(`Split off ${counted(textIds.length, "text")}`, [note, list], { split: "Split" },
    () => splitOff(event, textIds, picked(list)));
}
