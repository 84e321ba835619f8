// What surrounds the text: its heading, the events and slots, and the model's progress.
import { h, svg } from "/static/dom.js";
import { coloured } from "./text.js";

const LETTERS = "abcdefghijklmnopqrstuvwy"; // X and Z are commands
const GOLDEN_ANGLE = 137.5;
const percent = (share) => Math.round(100 * share);
const tag = (words, kind = "") => h("span", { class: `tag push ${kind}` }, words);

/** Each slot gets a colour, and the first letter of its name that is free. */
export function withKeys(slots) {
  const free = new Set(LETTERS);
  const take = (letters) => [...letters.toLowerCase()].find((letter) => free.delete(letter));
  return slots.map((slot, n) =>
    ({ ...slot, hue: (250 + n * GOLDEN_ANGLE) % 360, key: take(slot.name + LETTERS) }));
}

export function about(draft) {
  const guesses = draft.spans.filter((span) => span.guess).length;
  let state = draft.guessed && tag(guesses ? `${guesses} guessed: check them` : "no guess", "accent");
  if (draft.saved) state = tag(draft.relevant ? "saved" : "saved as not relevant", "good");
  if (draft.edited) state = tag("not saved yet", "warn");
  return [h("h2", null, draft.id), h("span", { class: "soft" }, draft.published?.slice(0, 10)), state];
}

export function eventTabs(draft, actions) {
  const tab = (event, label, attributes) =>
    h("button", { ...attributes, "data-key": `event ${event}`, onclick: () => actions.choose(event) }, label);
  const numbers = Array.from({ length: draft.events }, (_, n) => n + 1);
  return [
    numbers.map((n) => tab(n, `Event ${n}`, { "aria-pressed": String(n === draft.event) })),
    tab(draft.events + 1, ["Another event", draft.events < 9 && h("kbd", null, draft.events + 1)], { class: "quiet" }),
  ];
}

export function slotRow(slot, draft, actions) {
  const spans = (draft?.spans ?? []).filter((span) => span.label === slot.name && span.event === draft.event);
  const repeats = Map.groupBy(spans.toSorted((a, b) => a.start - b.start), (span) => [draft.words(span), span.value].join());
  const fill = (same) => [
    h("button", { class: "fill", title: "Remove", onclick: () => actions.remove(same) },
      draft.words(same[0]), same.length > 1 && h("small", null, ` ×${same.length}`)),
    slot.type === "flag" &&
      h("button", { title: "Yes or no?", onclick: () => actions.flip(same) }, same[0].value === "false" ? "no" : "yes"),
  ];
  return coloured(h("div", { class: "slot" },
    h("button", { "data-key": slot.name, title: slot.type, disabled: !draft, onclick: () => actions.mark(slot) },
      slot.key && h("kbd", null, slot.key.toUpperCase()), slot.name),
    h("span", { class: "fills" }, [...repeats.values()].map(fill)),
    slot.f != null && h("small", { class: "numeric", title: "Cross-validated F" }, `F ${percent(slot.f)}`)), slot);
}

export function model({ curve, learning, failure }) {
  const [texts, f] = curve.at(-1) ?? [];
  return [
    h("header", null, h("h2", null, "The model"),
      learning ? tag("learning…", "accent") : texts && !failure && tag("up to date", "good")),
    failure && h("p", { class: "error" }, `It could not learn, but your marks are saved: ${failure}`),
    h("p", { class: "soft" }, texts
      ? [h("b", null, `F ${percent(f)}`), ` by cross-validation on ${texts} texts`]
      : "It starts to guess once two texts are marked."),
    curve.length > 1 && chart(curve),
  ];
}

function chart(curve) {
  const [first, last] = [curve[0][0], curve.at(-1)[0]];
  const x = (texts) => 26 + (300 * (texts - first)) / (last - first);
  const y = (f) => 76 - 70 * f;
  return svg("svg", { viewBox: "0 0 332 92", role: "img", "aria-label": "F against the number of texts" },
    [0, 0.5, 1].map((f) => [
      svg("line", { x1: x(first), x2: x(last), y1: y(f), y2: y(f) }),
      svg("text", { x: 20, y: y(f) + 3, "text-anchor": "end" }, String(percent(f)))]),
    svg("polyline", { points: curve.map(([texts, f]) => `${x(texts)},${y(f)}`).join(" ") }),
    svg("circle", { cx: x(last), cy: y(curve.at(-1)[1]), r: 3 }),
    svg("text", { x: x(first), y: 90 }, first),
    svg("text", { x: x(last), y: 90, "text-anchor": "end" }, `${last} texts`));
}

export function savedTexts(saved, shown, unsaved, actions) {
  return saved.map(({ key, opening, relevant }) => {
    const changed = unsaved.some((draft) => draft.key === key);
    return h("li", null,
      h("button", { "data-key": key, "aria-current": key === shown?.key && "true", onclick: () => actions.visit(key) },
        h("span", { class: "opening" }, opening),
        changed ? tag("changes not saved", "warn") : !relevant && tag("not relevant")));
  });
}

export function finished({ skipped, file }, unsaved, actions) {
  let heading = skipped ? "Only skipped texts are left" : "Every text is marked";
  if (unsaved.length) heading = "Some changes are not saved";
  return [
    h("h1", null, heading),
    unsaved.map((draft) => h("button", { onclick: () => actions.visit(draft.key) }, `Open ${draft.id}`)),
    h("p", null, "Learn the scenario from ", h("code", null, file), " with ", h("code", null, "seismic learn"), "."),
    skipped > 0 && h("button", { onclick: actions.unskip }, `Show the ${skipped} skipped again`),
  ];
}
