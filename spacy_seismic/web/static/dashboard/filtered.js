// The texts that are in no row, to look through and restore: judged irrelevant, or fitting no event.
import { debounced, get, h, latest, post, swap } from "../dom.js";
import { decide, inTurn, offerUndo } from "./actions.js";
import { counted, eventAddress, nameOf, tag } from "./format.js";
import { PAGE, asked, pager, setAsked } from "./paging.js";
import { refresh } from "./state.js";
import { byline, foldedText, walk } from "./texts.js";

const KINDS = {
  filtered: { state: "filtered out", action: "Restore", about: "These were judged not to report an event." },
  unplaced: {
    state: "unplaced", action: "Give it a row",
    about: "These report an event, but fit no known one and say too little to open one. They are tried again as events arrive.",
  },
};

async function restore(text) {
  const event = await decide(`/api/texts/${text.text_id}/restore`);
  const reverse = () => post(`/api/texts/${text.text_id}/unrestore`).then(refresh);
  offerUndo(`Restored a text, under ${nameOf(event)}`, reverse, h("a", { href: eventAddress(event.id) }, "Open"));
}

function item(text, action) {
  const verdict = text.withdrawn ? tag("withdrawn", "warn", "Its publisher cancelled it")
    : tag(text.skipped ?? `relevance ${Math.round(100 * (text.relevance ?? 0))}%`);
  return h("li", { "data-text": text.text_id },
    foldedText(text.text_id, [h("b", { lang: text.lang }, text.title ?? text.excerpt), byline(text, verdict)]),
    text.event_ids.map((id) => h("a", { class: "soft", href: eventAddress(id) }, "mentions an event")),
    h("button", { class: "decides", "data-key": `restore ${text.text_id}`, onclick: () => inTurn(() => restore(text)) }, action));
}

export function leftOutView(kind) {
  const { state, action, about } = KINDS[kind];
  const change = (changes) => {
    if (!node.isConnected) return;
    setAsked(changes);
    return load();
  };
  const [title, list, pages] = [h("h1"), h("ol", { class: "texts" }), pager(change)];
  const search = h("input", {
    type: "search", placeholder: "Search these texts", "aria-label": "Search", value: asked().search, maxlength: 200,
    oninput: debounced(() => change({ search: search.value })),
  });
  const near = h("input", { type: "checkbox", checked: Boolean(asked().near_misses), onchange: () => change({ near_misses: near.checked || null }) });
  let items = new Map();
  const load = latest(() => get(`/api/${kind}`, { ...asked(), limit: PAGE }), (page) => {
    if (!node.isConnected) return;
    items = new Map(page.items.map((text) => [text.text_id, items.get(text.text_id) ?? item(text, action)]));
    swap(title, `${counted(page.total, "text")} ${state}`);
    swap(list, [...items.values()], !page.total && h("li", { class: "empty" }, "None here."));
    pages.show(page.total);
  });
  const node = h("section", { class: "panel single" },
    h("header", null, title, search, kind === "filtered" && h("label", { class: "row" }, near, "Only those with a word for an event")),
    h("p", { class: "note" }, about), list, pages.node);
  return { node, load, keys: { ...pages.keys, j: () => walk(list, 1), k: () => walk(list, -1) } };
}
