// Correcting a value. A place is chosen among its namesakes.
import { ask, debounced, get, h, latest, swap } from "../dom.js";
import { offerUndo, onEvent } from "./actions.js";
import { choice } from "./choices.js";
import { countryName, joined, label, number, words } from "./format.js";
import { slotOfType, slots } from "./state.js";

const HINTS = {
  count: "Such as 12, ≥ 12, ~ 12, 10-15 or hundreds", number: "A number, such as 6.1", date: "YYYY-MM-DD",
  time: "HH:MM in local time, or HH:MM UTC", country: "A name, or a code such as ID", point: "Latitude, longitude",
  flag: "yes or no", place: "A name, such as Visso, Italy",
};

/** A value as text that reads back to the same value. */
function typed(slot, fill) {
  if (!fill) return "";
  if (Array.isArray(fill)) return fill.map((each) => typed(slot, each)).join(", ");
  const { type } = slots()[slot];
  if (type === "count") return words(slot, fill);
  if (fill.value == null) return "";
  if (type === "time") return fill.zone && fill.zone !== "local" ? `${fill.value} ${fill.zone}` : fill.value;
  if (type === "flag") return fill.value ? "yes" : "no";
  return [[fill.value].flat().join(", "), fill.currency].filter(Boolean).join(" ");
}

const chosenPlace = (fill) => ({ name: fill.value, at: fill.lat == null ? null : [fill.lat, fill.lon] });

function placeChooser(event, input) {
  const node = h("div", { class: "candidates", role: "radiogroup", "aria-label": "Places" });
  let [shownFor, places] = [null, []];
  const option = (place, index) => choice(index,
    [...new Set([place.value, place.region, countryName(place.country)].filter(Boolean))].join(", "),
    joined(place.kind, place.distance_km != null && `${number(place.distance_km)} km from where the event stands`),
    { checked: !index });
  const load = latest(
    async (name = input.value.trim()) => [name, name ? (await get(`/api/events/${event.id}/places`, { name })).items : []],
    (loaded) => {
      if (loaded[0] === shownFor) return;
      [shownFor, places] = loaded;
      swap(node, shownFor && [
        !places.length && h("p", { class: "error" }, `“${shownFor}” was not found. Try a town nearby, or correct the point.`),
        places.map(option),
        choice(-1, "Only change the name", slotOfType("point") ? "The event stays where it is" : "The event leaves the map"),
      ]);
    });
  input.addEventListener("input", debounced(load));
  load();

  async function value() {
    if (!input.value.trim()) return null;
    if (input.value.trim() !== shownFor) {
      await load();
      throw new Error("Check the match, then save again.");
    }
    const picked = node.querySelector(":checked");
    if (!picked) throw new Error("Choose a place, or only the name.");
    return chosenPlace(places[picked.value] ?? { value: shownFor });
  }
  return { node, value };
}

export function correct(event, slot) {
  const [fill, { type, many }] = [event.slots[slot], slots()[slot]];
  const corrected = event.corrected.includes(slot);
  const input = h("input", { value: typed(slot, fill), "aria-label": label(slot), autofocus: true, maxlength: 1000 });
  const chooser = type === "place" && !many && placeChooser(event, input);
  const before = chooser && fill ? chosenPlace(fill) : input.value;
  const set = (value) => onEvent(event.id, "correct", { slot, value });
  const unset = () => onEvent(event.id, "uncorrect", { slot });
  const hint = joined(HINTS[type], many && "commas between several", "later texts will not change it");
  const buttons = { save: "Save", empty: "Set to unknown", ...(corrected && { unset: "Go back to the texts" }) };
  const name = label(slot).toLowerCase();
  ask(`Correct ${name}`, [input, h("small", null, hint), chooser.node], buttons, async (pressed) => {
    if (pressed === "unset") await unset();
    else if (pressed === "empty") await set(null);
    else await set(chooser ? await chooser.value() : input.value);
    offerUndo(`Changed ${name}`, () => (corrected ? set(before) : unset()));
  });
  input.select();
}
