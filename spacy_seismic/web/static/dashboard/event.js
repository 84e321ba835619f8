// An event's page: its values on one side, the texts that they rest on beside them.
import { get, h, latest, swap } from "../dom.js";
import { toggleDismissal } from "./actions.js";
import { tollChart } from "./chart.js";
import { merge } from "./edits.js";
import { catalogue, facts, sequence } from "./facts.js";
import { joined, nameOf, tag } from "./format.js";
import { pointOf, worldMap } from "./map.js";
import { asked } from "./paging.js";
import { hasMap, markSeen, status } from "./state.js";
import { eventTexts } from "./texts.js";

function heading(event) {
  const name = nameOf(event);
  return [
    h("div", null,
      h("h1", null, name, " ", event.main_shock && tag("aftershock"), " ", event.dismissed && tag("dismissed", "warn")),
      h("p", { class: "soft" }, joined(event.day, name !== event.title && event.title, event.id))),
    h("button", { class: "push", "data-key": "merge", onclick: () => merge(event) }, "Merge…"),
    h("button", { "data-key": "dismiss", onclick: () => toggleDismissal(event) }, event.dismissed ? "Bring back" : "Dismiss"),
  ];
}

function mapPoints(event) {
  const { catalog: entry } = event;
  const instrument = entry ? [{ lat: entry.lat, lon: entry.lon, name: entry.id, kind: "instrument" }] : [];
  return [pointOf(event), ...instrument];
}

export function eventView(id) {
  const [chart, texts, map] = [tollChart(), eventTexts(), hasMap() && worldMap()];
  const [head, values, linked] = [h("header", { class: "row" }), h("div"), h("div", { class: "stack" })];
  const node = h("div", { class: "event" }, head,
    h("div", { class: "stack sheet" }, values, chart.node, linked, map && map.node), texts.node);
  const follow = () => texts.reveal(asked().text, asked().at);
  let event;

  const load = latest(() => get(`/api/events/${id}`), (loaded) => {
    if (JSON.stringify(loaded) === JSON.stringify(event)) return;
    const first = !event;
    event = loaded;
    if (!document.hidden) markSeen(event);
    swap(head, heading(event));
    swap(values, facts(event));
    swap(linked, status.quakes && catalogue(event), sequence(event));
    chart.show(event);
    texts.show(event);
    if (map) {
      map.node.hidden = event.lat == null;
      map.show(mapPoints(event), event.sequence.map(pointOf));
    }
    if (first) follow();
  });
  return { node, load, follow, keys: { ...texts.keys, x: () => event && toggleDismissal(event) } };
}
