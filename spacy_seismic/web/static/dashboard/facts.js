// An event's values, with their sources, shares and rivals.
import { h, swap } from "../dom.js";
import { correct } from "./correct.js";
import { counted, eventAddress, figure, instant, joined, label, nameOf, number, shareOf, sizeOf, tag, words } from "./format.js";
import { canDecide, slots } from "./state.js";

const FIRST_RIVALS = 3;
const FIRST_SHOCKS = 8;

const panel = (title, ...body) =>
  h("section", { class: "panel" }, h("header", null, h("h2", null, title)), body);

/** The latest claim of each other value: counts latest first, and the rest most stated first. */
function rivals(event, name) {
  const [fill, { type, many }] = [event.slots[name], slots()[name]];
  if (many || type === "point") return [];
  const plain = (claim) => String(claim.geonames_id ?? claim.value ?? words(name, claim));
  const isRival = (claim) => !claim.share && (type !== "count" || sizeOf(claim) != null);
  const groups = Map.groupBy((event.claims[name] ?? []).toReversed().filter(isRival), plain);
  if (fill) groups.delete(plain(fill));
  const ordered = type === "count" ? [...groups.values()] : [...groups.values()].sort((a, b) => b.length - a.length);
  return ordered.map(([latest]) => latest);
}

function rivalList(event, name) {
  const others = rivals(event, name);
  const node = h("small", { class: "rivals" });
  const show = (count) => swap(node, " also ", figure(event.id, name, others.slice(0, count), {}, " · "),
    others.length > count && [" ", h("button", { class: "quiet", title: "Show all", onclick: () => show(Infinity) }, `+${others.length - count}`)]);
  show(FIRST_RIVALS);
  return others.length > 0 && node;
}

function notes(name, fill) {
  const text = joined(fill.share && `in ${shareOf(fill)} alone`, fill.derived && fill.parts && "sum of the shares",
    fill.revised && "revised", fill.scale, fill.agency, fill.reported_by && `per ${fill.reported_by}`,
    fill.radius_km && slots()[name].type === "point" && `± ${number(Math.round(fill.radius_km))} km`);
  return [text && h("small", null, ` ${text}`), fill.doubtful && [" ", tag("doubtful", "warn", "No other source backs it")]];
}

const shares = (event, name, { parts }) => parts && !event.slots[name].share && h("small", { class: "parts" },
  parts.map((part, place) => [place > 0 && " · ", h("span", null, `${shareOf(part)} `, figure(event.id, name, part))]));

const laterToll = (event, name, { later }) => later && h("small", { class: "later" },
  "A later text says ", figure(event.id, name, later));

function fact(event, name) {
  const fill = event.slots[name];
  const origin = event.corrected.includes(name) ? "corrected" : joined(fill?.published?.slice(0, 10), fill?.source);
  return h("tr", { "data-slot": name },
    h("th", { scope: "row" }, label(name)),
    h("td", null, h("b", null, figure(event.id, name, fill, { "data-key": `value ${name}` })),
      fill && notes(name, fill), rivalList(event, name),
      fill && [shares(event, name, fill), laterToll(event, name, fill)]),
    h("td", { class: "soft", title: origin }, origin),
    h("td", { class: "numeric" }, correctButton(event, name, "Correct")));
}

const correctButton = (event, name, text) => h("button", {
  class: "quiet decides", "aria-label": `Correct ${label(name)}`, "data-key": `correct ${name}`, onclick: () => correct(event, name),
}, text);

export function facts(event, title, names) {
  const told = (name) => event.slots[name] || event.claims[name] || event.corrected.includes(name);
  const untold = names.filter((name) => !told(name));
  return h("section", { class: "panel facts" },
    h("header", null, h("h2", null, title), h("small", { class: "push" }, "Each value leads to its sentence")),
    h("table", null, names.filter(told).map((name) => fact(event, name))),
    untold.length > 0 && h("footer", { class: "soft" }, "Not reported: ",
      canDecide() ? untold.map((name) => correctButton(event, name, label(name))) : joined(...untold.map(label))));
}

export const history = ({ history: decisions }) => decisions.length > 0 && panel("Decisions",
  h("ol", { class: "history" }, decisions.toReversed().map(({ at, user, text }) =>
    h("li", null, h("span", null, user && h("b", null, `${user} `), text), h("small", null, instant(at))))));

export function sequence(event) {
  const table = h("table");
  const line = (shock, place) => h("tr", null,
    h("th", { scope: "row" }, place ? "Aftershock" : "Main shock"),
    h("td", null, shock.id === event.id ? h("b", null, nameOf(shock)) : h("a", { href: eventAddress(shock.id) }, nameOf(shock))),
    h("td", { class: "numeric" }, shock.day),
    h("td", { class: "numeric soft" }, counted(shock.texts, "text")));
  const show = (count) => swap(table, event.sequence.slice(0, count).map(line), event.sequence.length > count
    && h("tr", null, h("td"), h("td", { colspan: 3 },
      h("button", { class: "quiet", onclick: () => show(Infinity) }, `+${event.sequence.length - count} more`))));
  show(FIRST_SHOCKS);
  return event.sequence.length > 0 && panel("Sequence", table);
}
