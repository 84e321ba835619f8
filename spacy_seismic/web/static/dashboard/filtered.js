// The texts that were judged irrelevant, to look through and restore.
import { debounced, get, h, latest, post, swap } from "../dom.js";
import { decide, offerUndo } from "./actions.js";
import { counted, eventAddress, instant, joined, nameOf } from "./format.js";
import { PAGE, asked, pager, setAsked } from "./paging.js";
import { refresh } from "./state.js";
import { foldedText, walk } from "./texts.js";

async function restore(text) {
  const event = await decide(`/api/texts/${text.text_id}/restore`);
  const reverse = () => post(`/api/texts/${text.text_id}/unrestore`).then(refresh);
  offerUndo(`Restored a text, under ${nameOf(event)}`, reverse, h("a", { href: eventAddress(event.id) }, "Open"));
}

function item(text) {
  const score = text.skipped ?? `relevance ${Math.round(100 * (text.relevance ?? 0))}%`;
  return h("li", { "data-text": text.text_id },
    foldedText(text.text_id, [
      h("b", { lang: text.lang }, text.title ?? text.excerpt),
      h("small", null, joined(text.source, instant(text.published), text.lang?.toUpperCase(), score)),
    ]),
    text.event_ids.map((id) => h("a", { class: "soft", href: eventAddress(id) }, "mentions an event")),
    h("button", { "data-key": `restore ${text.text_id}`, onclick: () => restore(text) }, "Restore"));
}

export function filteredView() {
  const change = (changes) => {
    if (!node.isConnected) return;
    setAsked(changes);
    load();
  };
  const [title, list, pages] = [h("h1"), h("ol", { class: "texts" }), pager(change)];
  const search = h("input", {
    type: "search", placeholder: "Search these texts", "aria-label": "Search", value: asked().search, maxlength: 200,
    oninput: debounced(() => change({ search: search.value })),
  });
  const near = h("input", { type: "checkbox", checked: Boolean(asked().near_misses), onchange: () => change({ near_misses: near.checked || null }) });
  let items = new Map();
  const load = latest(() => get("/api/filtered", { ...asked(), limit: PAGE }), (page) => {
    if (!node.isConnected) return;
    items = new Map(page.items.map((text) => [text.text_id, items.get(text.text_id) ?? item(text)]));
    swap(title, `${counted(page.total, "text")} filtered out`);
    swap(list, [...items.values()], !page.total && h("li", { class: "empty" }, "None here."));
    pages.show(page.total);
  });
  const node = h("section", { class: "panel single" },
    h("header", null, title, search, h("label", { class: "row" }, near, "Only those with a word for an event"), pages.node), list);
  return { node, load, keys: { ...pages.keys, j: () => walk(list, 1), k: () => walk(list, -1) } };
}
