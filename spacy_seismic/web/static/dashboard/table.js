// A row per event.
import { h, swap } from "../dom.js";
import { inTurn, toggleDismissal } from "./actions.js";
import { columns } from "./columns.js";
import { eventAddress, nameOf } from "./format.js";
import { asked } from "./paging.js";
import { canDecide, navigate, novelty } from "./state.js";

// The row in hand, which is still there on coming back from its page.
let current = null;

export function eventTable(change, onPoint) {
  const node = h("table", { class: "events", "aria-label": "Events", onmouseleave: () => onPoint(current) });
  let events = [];
  const rowOf = (id) => node.querySelector(`[data-id="${id}"]`);
  const place = () => events.findIndex((event) => event.id === current);

  function choose(id) {
    rowOf(current)?.classList.remove("current");
    rowOf((current = id))?.classList.add("current");
    onPoint(id);
  }

  function heading({ title, sort, kind }) {
    const { sort: sorted = "day", order = "desc" } = asked();
    const first = /phrase|what/.test(kind) ? "asc" : "desc";
    const next = sort !== sorted ? first : order === "asc" ? "desc" : "asc";
    return h("th", { class: kind, scope: "col", "aria-sort": sort === sorted && `${order}ending` },
      sort ? h("button", { "data-key": `sort ${sort}`, onclick: () => change({ sort, order: next }) }, title) : title);
  }

  function row(event, shown) {
    const verb = event.dismissed ? "Bring back" : "Dismiss";
    return h("tr", {
      "data-id": event.id,
      class: novelty(event).length > 0 && "novel",
      onmouseenter: () => onPoint(event.id),
      onfocusin: () => choose(event.id),
      onclick: ({ target }) => {
        if (target.closest("a, button") || !getSelection().isCollapsed) return;
        choose(event.id);
        navigate(eventAddress(event.id));
      },
    },
    shown.map(({ title, kind, cell }) => h("td", { class: kind, "data-title": title }, cell(event))),
    h("td", { class: "dismiss" }, h("button", {
      class: "quiet decides", title: `${verb} (x)`, "aria-label": `${verb} ${nameOf(event)}`,
      "data-key": `dismiss ${event.id}`, onclick: () => inTurn(() => dismiss(event)),
    }, event.dismissed ? "↩" : "✕")));
  }

  function focus(index) {
    const event = events[Math.max(0, Math.min(index, events.length - 1))];
    if (!event) return;
    rowOf(event.id).querySelector(".open").focus({ preventScroll: true });
    rowOf(event.id).scrollIntoView({ block: "nearest" });
  }

  const dismiss = (event) => toggleDismissal(event, () => {
    const index = events.findIndex(({ id }) => id === event.id);
    if (index >= 0) focus(index);
  });

  function show(rows = events) {
    const [shown, before, first] = [columns(), place(), !node.firstChild];
    const inRows = node.tBodies[0]?.contains(document.activeElement);
    events = rows;
    swap(node,
      h("thead", null, h("tr", null, shown.map(heading), h("th", null, h("span", { class: "unseen" }, "Dismiss")))),
      h("tbody", null, events.map((event) => row(event, shown))));
    if (place() >= 0) first ? focus(place()) : choose(current);
    else if (inRows) focus(before);
  }

  const [next, previous] = [() => focus(place() + 1), () => focus(place() - 1)];
  const x = () => place() >= 0 && canDecide() && dismiss(events[place()]);
  const hover = (id) => {
    node.querySelector(".pointed")?.classList.remove("pointed");
    rowOf(id)?.classList.add("pointed");
    // Where the whole page scrolls, that would pull the map from under the pointer.
    const pane = node.parentElement;
    if (pane.scrollHeight > pane.clientHeight) rowOf(id)?.scrollIntoView({ block: "nearest" });
  };
  return { node, show, hover, keys: { j: next, ArrowDown: next, k: previous, ArrowUp: previous, x } };
}
