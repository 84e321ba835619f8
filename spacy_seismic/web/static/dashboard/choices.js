// The options of a dialog.
import { h } from "../dom.js";

export const choice = (value, title, detail, attributes) => h("label", null,
  h("input", { type: "radio", name: "choice", value, ...attributes }),
  h("span", null, h("b", null, title), detail && h("small", null, detail)));

export function picked(list, problem) {
  const input = list.querySelector(":checked");
  if (!input) throw new Error(problem);
  return input.value;
}
