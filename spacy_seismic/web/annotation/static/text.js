// The text with its marks, and the place of the words selected in it.
import { h, swap } from "/static/dom.js";
import { overlap } from "./draft.js";

const WORD_PARTS = [/[\p{L}\p{M}]/u, /\p{N}/u];
// A cut, written as \0, inside 1,300 or 6.5 or 10:30, and inside 1 300.
const CUT_NUMBERS = [/\d(\0[.,:'’]|[.,:'’]\0)\d/, /(?<!\d)\d{1,3}(\0\p{Zs}|\p{Zs}\0)\d{3}(?!\d)/u];
const SPACE = /[\s\p{Cc}]/u;

export function coloured(node, slot) {
  node.style.setProperty("--hue", slot?.hue ?? 0);
  return node;
}

/** Marks may overlap, so the text is cut at every edge. A click takes the shortest mark. */
export function showText(node, draft, slots, remove) {
  const edges = draft.spans.flatMap((span) => [span.start, span.end]);
  const cuts = [...new Set([0, draft.characters.length, ...edges])].sort((a, b) => a - b);
  const elsewhere = (span) => span.event !== draft.event;
  const stacked = draft.spans.toSorted((a, b) =>
    elsewhere(a) - elsewhere(b) || (a.end - a.start) - (b.end - b.start));
  const name = (span) => span.label + (draft.events > 1 ? ` ${span.event}` : "");
  swap(node, cuts.slice(1).map((end, n) => {
    const piece = { start: cuts[n], end };
    const over = stacked.filter((span) => overlap(span, piece));
    if (!over.length) return draft.words(piece);
    const [top] = over;
    return coloured(h("mark", {
      class: [top.guess && "guess", elsewhere(top) && "other"].filter(Boolean).join(" "),
      "data-label": over.filter((span) => span.end === end).map(name).join(" · ") || null,
      title: elsewhere(top) ? `Choose event ${top.event} to change this` : `Remove ${name(top)}`,
      onclick: () => getSelection().isCollapsed && !elsewhere(top) && remove([top]),
    }, draft.words(piece)), slots.find((slot) => slot.name === top.label));
  }));
}

/** The selection within `node`, without outer spaces and grown to whole words; or null. */
export function selectedPlace(node, characters) {
  const selection = getSelection();
  if (selection.isCollapsed) return null;
  const range = selection.getRangeAt(0);
  const offset = (container, at) => {
    const before = document.createRange();
    before.selectNodeContents(node);
    const side = before.comparePoint(container, at);
    if (side) return side < 0 ? 0 : characters.length;
    before.setEnd(container, at);
    return [...before.toString()].length;
  };
  let start = offset(range.startContainer, range.startOffset);
  let end = offset(range.endContainer, range.endOffset);
  while (start < end && SPACE.test(characters[start])) start++;
  while (start < end && SPACE.test(characters[end - 1])) end--;
  if (start === end) return null;
  while (cutsWord(characters, start)) start--;
  while (cutsWord(characters, end)) end++;
  return { start, end };
}

function cutsWord(characters, at) {
  const around = [...characters.slice(Math.max(at - 5, 0), at), "\0", ...characters.slice(at, at + 5)].join("");
  return CUT_NUMBERS.some((number) => number.test(around))
    || WORD_PARTS.some((part) => part.test(characters[at - 1] ?? "") && part.test(characters[at] ?? ""));
}

export function select(node, characters, { start, end }) {
  const point = (offset) => {
    let units = characters.slice(0, offset).join("").length;
    const walker = document.createTreeWalker(node, NodeFilter.SHOW_TEXT);
    while (units > walker.nextNode().length) units -= walker.currentNode.length;
    return [walker.currentNode, units];
  };
  getSelection().setBaseAndExtent(...point(start), ...point(end));
}
