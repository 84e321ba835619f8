// Correcting a value, merging and splitting.
import { ask, debounced, get, h, latest, swap } from "../dom.js";
import { forgetUndos, offerUndo, onEvent } from "./actions.js";
import { counted, eventAddress, joined, label, nameOf } from "./format.js";
import { navigate, slots } from "./state.js";

const NEAR_DAYS = 15;
const CANDIDATES = 8;
const HINTS = {
  count: "A whole number", number: "A number, such as 6.1", date: "YYYY-MM-DD", time: "HH:MM, local time",
  country: "A two-letter code, such as ID", point: "Latitude, longitude", flag: "yes or no", place: "A place's name",
};

function typed(fill) {
  if (Array.isArray(fill)) return fill.map(typed).join(", ");
  const value = fill?.value ?? "";
  return typeof value === "boolean" ? (value ? "yes" : "no") : [value].flat().join(", ");
}

export function correct(event, slot) {
  const before = typed(event.slots[slot]);
  const corrected = event.corrected.includes(slot);
  const input = h("input", { value: before, "aria-label": label(slot), autofocus: true, maxlength: 1000 });
  const set = (value) => onEvent(event.id, "correct", { slot, value });
  const unset = () => onEvent(event.id, "uncorrect", { slot });
  const hint = joined(HINTS[slots()[slot].type], slots()[slot].many && "commas between several", "later texts will not change it");
  const buttons = { save: "Save", empty: "Set to unknown", ...(corrected && { unset: "Go back to the texts" }) };
  ask(`Correct ${label(slot).toLowerCase()}`, [input, h("small", null, hint)], buttons, async (choice) => {
    await (choice === "unset" ? unset() : set(choice === "empty" ? null : input.value));
    offerUndo(`Changed ${label(slot).toLowerCase()}`, () => (corrected ? set(before) : unset()));
  });
  input.select();
}

export function merge(event) {
  const shifted = (days) => event.day && new Date(Date.parse(event.day) + days * 86400000).toISOString().slice(0, 10);
  const gap = (other) => (other.lat == null || event.lat == null ? 20 : Math.hypot(other.lat - event.lat, other.lon - event.lon));
  const list = h("div", { class: "candidates", role: "radiogroup", "aria-label": "Events" });
  const candidate = (other) => h("label", null,
    h("input", { type: "radio", name: "other", value: other.id }),
    h("span", null, h("b", null, nameOf(other)), h("small", null, joined(other.day, counted(other.texts, "text"), other.title))));
  const load = latest(
    () => get("/api/events", search.value ? { search: search.value } : { since: shifted(-NEAR_DAYS), until: shifted(NEAR_DAYS), limit: 200 }),
    ({ items }) => {
      const others = items.filter(({ id }) => id !== event.id).sort((a, b) => gap(a) - gap(b));
      swap(list, others.slice(0, CANDIDATES).map(candidate), !others.length && h("p", { class: "empty" }, "No other event here. Search for one."));
    });
  const search = h("input", { type: "search", placeholder: "Search all events", "aria-label": "Search all events", oninput: debounced(load) });
  const note = h("small", null, "Its texts move here, and stay. The nearest come first.");
  ask("Merge another event into this one", [search, note, list], { merge: "Merge" }, async () => {
    const chosen = list.querySelector(":checked");
    if (!chosen) throw new Error("Choose an event.");
    const other = await get(`/api/events/${chosen.value}`);
    await onEvent(event.id, "merge", { other: other.id });
    offerUndo(`Merged ${nameOf(other)}`, () => unmerge(event, other));
  });
  load();
}

async function unmerge(event, other) {
  // The other event comes back under a new id, which earlier decisions do not know.
  forgetUndos();
  const parted = await onEvent(event.id, "split", { text_ids: other.reports.map((report) => report.text_id) });
  for (const slot of other.corrected) {
    await onEvent(parted.id, "correct", { slot, value: typed(other.slots[slot]) });
    if (!event.corrected.includes(slot)) await onEvent(event.id, "uncorrect", { slot });
  }
}

export async function split(event, textIds) {
  const parted = await onEvent(event.id, "split", { text_ids: textIds });
  navigate(eventAddress(parted.id));
  offerUndo(`Moved ${counted(textIds.length, "text")} to this new event`, () => onEvent(event.id, "merge", { other: parted.id }));
}
