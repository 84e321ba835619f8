// Texts that unfold to show their evidence.
import { get, h, swap } from "../dom.js";
import { counted, instant, joined } from "./format.js";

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

export const byline = (text, ...tags) => h("small", { class: "byline" },
  text.source && h("span", { class: "source", title: text.source }, text.source),
  h("span", null, text.source && "· ", joined(instant(text.published), text.lang?.toUpperCase())), tags);

const versions = (others) => others.length > 0 && h("details", { class: "versions" },
  h("summary", { class: "soft" }, `${counted(others.length, "other version")}, not counted`),
  others.map((version) => h("div", { lang: version.lang },
    h("b", null, version.title), h("small", null, ` received ${instant(version.received)}`), h("p", null, version.text))));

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
      && h("a", { class: "original", href: record.url, target: "_blank", rel: "noopener noreferrer" }, record.url), versions(record.versions));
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
  const summaries = [...list.querySelectorAll(".text > summary")];
  const at = summaries.findIndex((summary) => summary.closest("li").contains(document.activeElement));
  summaries[Math.max(0, at + step)]?.focus();
}
