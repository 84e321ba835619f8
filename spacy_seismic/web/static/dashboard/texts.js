// Texts that unfold to show their evidence.
import { get, h, swap } from "../dom.js";
import { split } from "./edits.js";
import { counted, figure, instant, joined, label, tag } from "./format.js";

// The one place where markup is parsed: the server's highlighter has escaped the text.
const trusted = { createHTML: (html) => html };
const evidence = globalThis.trustedTypes?.createPolicy("evidence", trusted) ?? trusted;

/** Move the marked title, which ends at the first empty line, from the text to its heading. */
function liftTitle(text, heading) {
  const nodes = [...text.childNodes];
  const last = nodes.findIndex((node) => node.data?.includes("\n\n"));
  if (last < 0) return;
  nodes[last].splitText(nodes[last].data.indexOf("\n\n")).deleteData(0, 2);
  swap(heading, h("span", { class: "evidence" }, nodes.slice(0, last + 1)));
}

/** A `<details>` that fetches its text when opened. `unfold()` resolves once it shows. */
export function foldedText(id, summary) {
  const body = h("div", { class: "body" });
  let loading;
  const fill = async () => {
    const record = await get(`/api/texts/${id}`);
    const text = h("p", { class: "evidence", lang: record.lang });
    text.innerHTML = evidence.createHTML(record.html);
    if (record.title) liftTitle(text, node.querySelector("summary b"));
    swap(body, text, /^https?:\/\//i.test(record.url)
      && h("a", { href: record.url, target: "_blank", rel: "noopener noreferrer" }, record.url));
  };
  const load = () => (loading ??= fill().catch((error) => {
    loading = null;
    throw error;
  }));
  const node = h("details", { class: "text", ontoggle: () => node.open && load() },
    h("summary", { "data-key": `text ${id}` }, summary), body);
  return Object.assign(node, { unfold: () => ((node.open = true), load()) });
}

export function walk(list, step) {
  const summaries = [...list.querySelectorAll("summary")];
  const at = summaries.findIndex((summary) => summary.closest("li").contains(document.activeElement));
  summaries[Math.max(0, at + step)]?.focus();
}

export function eventTexts() {
  const [title, list] = [h("h2"), h("ol", { class: "texts" })];
  const ticked = () => [...list.querySelectorAll(":checked")].map((box) => Number(box.value));
  const splitter = h("button", { class: "push", title: "Tick the texts that are about another event", onclick: () => split(event, ticked()) }, "Split off ticked texts");
  const node = h("section", { class: "panel reader", onchange: () => (splitter.disabled = !ticked().length) },
    h("header", null, title, splitter), list);
  let event;
  let items = new Map();

  function item(report, claims) {
    const { text_id: id } = report;
    const text = foldedText(id, [
      h("b", { lang: report.lang }, report.title),
      h("small", null, joined(report.source, instant(report.published), report.lang?.toUpperCase()), " ",
        report.copy_of && tag("copy", "", "Reprints an earlier dispatch, and counts as the same source"),
        !report.opens && tag("mention", "", "A later story, which speaks only for the toll")),
    ]);
    const stated = claims.map(([name, claim]) => h("span", null, `${label(name)} `, figure(event.id, name, claim, { tabindex: -1 })));
    return h("li", { "data-text": id },
      h("input", { type: "checkbox", value: id, "aria-label": `Tick ${report.title}`, "data-key": `tick ${id}` }),
      text, h("small", { class: "stated" }, stated));
  }

  // A text that has not changed keeps its node, so that a refresh does not disturb the reader.
  function show(next) {
    event = next;
    const figures = Object.keys(event.claims).filter((name) => name === "magnitude" || event.tolls[name]);
    const claims = Map.groupBy(figures.flatMap((name) => event.claims[name].map((claim) => [name, claim])), ([, claim]) => claim.text_id);
    items = new Map(event.reports.toReversed().map((report) => {
      const own = claims.get(report.text_id) ?? [];
      const version = JSON.stringify([report, own]);
      return [version, items.get(version) ?? item(report, own)];
    }));
    const nodes = [...items.values()];
    for (const stale of [...list.children]) if (!nodes.includes(stale)) stale.remove();
    nodes.forEach((each, place) => list.children[place] !== each && list.insertBefore(each, list.children[place] ?? null));
    swap(title, `${counted(event.texts, "text")} `, h("small", null, `${counted(event.sources, "source")}, latest first`));
    Object.assign(splitter, { hidden: event.texts < 2, disabled: !ticked().length });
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
