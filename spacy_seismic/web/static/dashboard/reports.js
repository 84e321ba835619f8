// The texts of an event, latest first, to read and to split off.
import { get, h, swap } from "../dom.js";
import { inTurn } from "./actions.js";
import { split } from "./edits.js";
import { counted, figure, label, number, shareOf, tag, timeOf } from "./format.js";
import { byline, foldedText, walk } from "./texts.js";

const PAGE = 100; // as many as come with the event

/** The pages after the first. */
export async function loadEarlier(id, pages) {
  const page = (_, index) => get(`/api/events/${id}/reports`, { limit: PAGE, offset: (index + 1) * PAGE });
  return (await Promise.all(Array.from({ length: pages }, page))).flatMap(({ items }) => items);
}

function kindTag(report) {
  if (report.repeats_toll) return tag("another shock", "", "It reports another shock, and repeats this one's toll");
  return !report.opens && tag("mention", "", "A later story, which speaks only for the toll");
}

function item(eventId, report, claims) {
  const { text_id: id } = report;
  const text = foldedText(id, [
    h("b", { lang: report.lang }, report.title),
    byline(report, report.copy_of && tag("copy", "", "Reprints an earlier dispatch, and counts as the same source"), kindTag(report)),
  ]);
  const stated = claims.map(([name, claim]) =>
    h("span", null, `${label(name)} `, figure(eventId, name, claim, { tabindex: -1 }), claim.share && ` in ${shareOf(claim)}`));
  return h("li", { "data-text": id },
    h("input", {
      type: "checkbox", class: "decides", value: id, disabled: report.repeats_toll,
      "aria-label": `Tick ${report.title}`, "data-key": `tick ${id}`,
    }),
    text, h("small", { class: "stated" }, stated));
}

export function eventTexts(loadMore) {
  let event;
  let [reports, items] = [new Map(), new Map()];
  const [title, list, more] = [h("h2"), h("ol", { class: "texts" }), h("footer")];
  const ticked = () => [...list.querySelectorAll(":checked")].map((box) => reports.get(Number(box.value)));
  const splitter = h("button", {
    class: "push decides", title: "Tick the texts that are about another event",
    onclick: () => inTurn(() => node.isConnected && ticked().length && split(event, ticked())),
  }, "Split off ticked texts");
  const node = h("section", { class: "panel reader", onchange: () => (splitter.disabled = !ticked().length) },
    h("header", null, title, splitter), list, more);

  // A text that has not changed keeps its node, so that a refresh does not disturb the reader.
  function show(next, earlier) {
    event = next;
    reports = new Map([...earlier, ...event.reports].map((report) => [report.text_id, report]));
    const figures = Object.keys(event.claims).filter((name) => name === "magnitude" || event.tolls[name]);
    const claims = Map.groupBy(figures.flatMap((name) => event.claims[name].map((claim) => [name, claim])), ([, claim]) => claim.text_id);
    const ordered = [...reports.values()].sort((a, b) => (timeOf(b) || 0) - (timeOf(a) || 0) || b.text_id - a.text_id);
    items = new Map(ordered.map((report) => {
      const own = claims.get(report.text_id) ?? [];
      const version = JSON.stringify([event.id, report, own]);
      return [version, items.get(version) ?? item(event.id, report, own)];
    }));
    const nodes = [...items.values()];
    for (const stale of [...list.children]) if (!nodes.includes(stale)) stale.remove();
    nodes.forEach((each, place) => list.children[place] !== each && list.insertBefore(each, list.children[place] ?? null));
    swap(title, `${counted(event.texts, "text")} `, h("small", null, `${counted(event.sources, "source")}, latest first`));
    Object.assign(splitter, { hidden: event.texts < 2, disabled: !ticked().length });
    const shown = ordered.filter((report) => !report.repeats_toll).length;
    more.hidden = shown >= event.texts;
    swap(more, h("small", null, `${number(shown)} shown: the latest, and those that the values rest on`),
      h("button", { class: "push", "data-key": "earlier", onclick: loadMore }, "Show earlier texts"));
  }

  /** Open a text (by default the latest report), and bring the evidence that starts `at` into view. */
  async function reveal(id, at) {
    const wanted = id ?? event.reports.findLast((report) => report.opens)?.text_id;
    const text = list.querySelector(`[data-text="${CSS.escape(wanted)}"] details`);
    await text?.unfold();
    if (!id || !text) return;
    list.querySelector(".sought")?.classList.remove("sought");
    const mark = document.getElementById(`t${id}-${at}`);
    mark?.classList.add("sought");
    (mark ?? text).scrollIntoView({ block: "center" });
  }
  return { node, show, reveal, keys: { j: () => walk(list, 1), k: () => walk(list, -1) } };
}
