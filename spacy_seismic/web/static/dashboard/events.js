// The main view: the table, its map and the latest alerts.
import { get, h, latest, swap } from "../dom.js";
import { alertLine } from "./alerts.js";
import { columnMenu } from "./columns.js";
import { filterBar, filters } from "./filters.js";
import { counted, eventAddress, nameOf, words } from "./format.js";
import { pointOf, worldMap } from "./map.js";
import { PAGE, asked, pager, setAsked } from "./paging.js";
import { hasMap, markAllSeen, refresh, slotOfRole, status, unseenCount, visit } from "./state.js";
import { eventTable } from "./table.js";

const MANY_TEXTS = 20;

function emptiness() {
  if (Object.keys(filters()).length) return "No event passes these filters.";
  return status.texts ? `No event so far, from ${counted(status.texts, "text")}.` : "Waiting for the first texts…";
}

function mostReported(event) {
  if (!event || event.texts < MANY_TEXTS) return null;
  const toll = event.slots[slotOfRole("toll")];
  const dead = toll && toll.value !== 0 && !toll.share && `, ${words(slotOfRole("toll"), toll)} dead`;
  return h("span", { class: "leading", title: "In the 30 days up to the latest event" },
    h("span", { class: "soft" }, "Most reported: "),
    h("a", { href: eventAddress(event.id), "data-key": "leading" }, nameOf(event), dead));
}

export function eventsView() {
  const change = async (changes) => {
    if (!node.isConnected) return;
    setAsked(changes);
    await load();
    scroller.scrollTop = 0;
    if ("offset" in changes) scroller.parentElement.scrollIntoView({ block: "start" });
  };
  const map = hasMap() && worldMap((id) => table.hover(id), () => node.classList.toggle("large-map"));
  const table = eventTable(change, (id) => map && map.highlight(id));
  const [bar, pages] = [filterBar(change), pager(change)];
  const [summary, empty, alerts] = [h("div", { class: "row" }), h("div"), h("ol", { class: "alerts" })];
  const scroller = h("div", { class: "scroller" }, table.node, empty);
  const seeAll = () => {
    markAllSeen();
    setAsked({ changed_since: null });
    refresh();
  };

  function showSummary(total, leading) {
    const [unseen, only] = [unseenCount(), Boolean(asked().changed_since)];
    swap(summary, h("h1", null, counted(total, "event")), total > 1 && mostReported(leading), (unseen > 0 || only) && [
      h("button", { "aria-pressed": String(only), "data-key": "novel", onclick: () =>
        change({ changed_since: only ? null : visit.since }) }, `${unseen} new or changed`),
      h("button", { class: "quiet", onclick: seeAll }, "Mark all seen"),
    ]);
  }

  const load = latest(
    () => Promise.all([
      get("/api/events", { ...asked(), limit: PAGE }),
      get("/api/most-reported", filters()),
      get("/api/alerts", filters()),
      map && get("/api/points", filters()),
    ]),
    ([page, leading, alerted, points]) => {
      if (!node.isConnected) return;
      bar.show();
      showSummary(page.total, leading.items[0]);
      if (map) map.show(page.items.map(pointOf), points.items, JSON.stringify(filters()));
      table.show(page.items);
      swap(empty, !page.total && h("p", { class: "empty" }, emptiness()));
      swap(alerts, alerted.items.map(alertLine), !alerted.items.length && h("li", { class: "empty" }, "None. Only fresh news raises alerts."));
      pages.show(page.total);
    });

  const node = h("div", { class: "overview" }, bar.node,
    h("section", { class: "panel listing" },
      h("header", null, summary, columnMenu(() => table.show())), scroller, pages.node),
    map && map.node,
    h("section", { class: "panel latest" }, h("header", null, h("h2", null, "Latest alerts")), alerts));
  return { node, load, keys: { ...table.keys, ...pages.keys, m: seeAll } };
}
