// A listing's place in the address bar, so that any view can be bookmarked, and its pages.
import { h, query, swap } from "../dom.js";
import { number } from "./format.js";

export const PAGE = 50;

export const asked = () => Object.fromEntries(new URLSearchParams(location.search));

/** Any change but that of the page goes back to the first. */
export const setAsked = (changes) =>
  history.replaceState(null, "", location.pathname + query({ ...asked(), offset: null, ...changes }));

export function pager(change) {
  const node = h("footer", { class: "pager" });
  const offset = () => Number(asked().offset ?? 0);
  let total = 0;
  const allowed = (step) => offset() + step * PAGE >= 0 && offset() + step * PAGE < total;
  const turn = (step) => allowed(step) && change({ offset: offset() + step * PAGE || null });
  const button = (step, text) =>
    h("button", { "data-key": text, disabled: !allowed(step), onclick: () => turn(step) }, text);

  function show(count) {
    total = count;
    if (offset() && offset() >= total) return change({ offset: Math.max(0, Math.ceil(total / PAGE) - 1) * PAGE || null });
    const range = `${number(offset() + 1)}–${number(Math.min(offset() + PAGE, total))} of ${number(total)}`;
    swap(node, total > PAGE && [h("span", { class: "soft push" }, range), button(-1, "Previous"), button(1, "Next")]);
  }
  return { node, show, keys: { n: () => turn(1), p: () => turn(-1) } };
}
