// An event's page: its values on one side, the texts that they rest on beside them.
import { get, h, latest, swap } from "../dom.js";
import { inTurn, toggleDismissal } from "./actions.js";
import { catalogue } from "./catalogue.js";
import { tollChart } from "./chart.js";
import { merge } from "./edits.js";
import { facts, history, sequence } from "./facts.js";
import { joined, nameOf, standingTags } from "./format.js";
import { pointOf, worldMap } from "./map.js";
import { asked } from "./paging.js";
import { eventTexts, loadEarlier } from "./reports.js";
import { canDecide, hasMap, markSeen, slotOfRole, slots, status } from "./state.js";

function heading(event) {
  const name = nameOf(event);
  return [
    h("div", null,
      h("h1", null, name, standingTags(event).map((tag) => [" ", tag])),
      h("p", { class: "soft" }, joined(event.day, name !== event.title && event.title, event.id))),
    h("a", { class: "button", href: `/events/${event.id}/report`, target: "_blank", "data-key": "report" }, "Report"),
    h("button", { class: "decides", "data-key": "merge", onclick: () => merge(event) }, "Merge…"),
    h("button", { class: "decides", "data-key": "dismiss", onclick: () => inTurn(() => toggleDismissal(event)) },
      event.dismissed ? "Bring back" : "Dismiss"),
  ];
}

const warnings = (event) => [
  event.revived && h("p", { class: "warning" }, "It was dismissed, and came back because more deaths were reported."),
  event.doubtful && h("p", { class: "warning" }, h("b", null, "Check before publishing: "), `${event.doubts.join("; ")}.`),
];

/** A quake's slots from the toll on say what it did, which comes first. */
function values(event) {
  const names = Object.keys(slots());
  if (!status.quakes) return facts(event, "What the press says", names);
  const toll = names.indexOf(slotOfRole("toll"));
  return [facts(event, "What it did", names.slice(toll)), catalogue(event), facts(event, "The quake in the press", names.slice(0, toll))];
}

/** The row stands at the catalogue's point, so the press's is shown beside it. */
function mapPoints(event) {
  const [lat, lon] = (event.catalog && event.slots.epicentre?.value) || [];
  const isApart = lat != null && (lat !== event.lat || lon !== event.lon);
  if (!isApart) return [pointOf(event)];
  const { place, ...own } = pointOf(event);
  return [own, { lat, lon, place, name: "Where the press puts it", kind: "press" }];
}

export function eventView(id) {
  let event, version;
  let pages = 0;
  const chart = tollChart();
  const map = hasMap() && worldMap();
  const texts = eventTexts(() => {
    pages += 1;
    return load();
  });
  const [head, above, below] = [h("header", { class: "row" }), h("div", { class: "stack" }), h("div", { class: "stack" })];
  const node = h("div", { class: "event" }, head,
    h("div", { class: "stack sheet" }, above, h("div", { class: "pictures" }, map && map.node, chart.node), below), texts.node);
  const follow = () => texts.reveal(asked().text, asked().at);

  const load = latest(() => Promise.all([get(`/api/events/${id}`), loadEarlier(id, pages)]), (loaded) => {
    if (JSON.stringify(loaded) === version) return;
    const first = !event;
    version = JSON.stringify(loaded);
    [event] = loaded;
    if (!document.hidden) markSeen(event);
    swap(head, heading(event));
    swap(above, warnings(event));
    swap(below, values(event), sequence(event), history(event));
    if (map) {
      map.node.hidden = event.lat == null;
      map.show(mapPoints(event), event.sequence.map(pointOf));
    }
    chart.show(event);
    texts.show(...loaded);
    if (first) follow();
  });
  return { node, load, follow, keys: { ...texts.keys, x: () => event && canDecide() && toggleDismissal(event) } };
}
