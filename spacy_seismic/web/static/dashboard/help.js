import { ask, h } from "../dom.js";

const KEYS = [
  ["j k ↓ ↑", "next and previous event, or text"],
  ["Enter", "open it"],
  ["Esc", "back to the table"],
  ["x", "dismiss the event, or bring it back"],
  ["u", "undo"],
  ["/", "search"],
  ["n p", "next and previous page"],
  ["m", "mark all as seen"],
];
const SIGNS = [
  ["unknown", "–", "no text reports it"],
  ["nil", "0", "reported as none"],
  ["nil", "none yet", "“no reports so far”"],
  ["vague", "hundreds", "reported without a figure"],
  ["", "≥ 12, ~ 12", "at least, about"],
  ["doubtful", "12", "the model is unsure, or no other source backs it"],
  ["corrected", "12", "corrected by an analyst"],
  ["soft", "catalogue", "the instruments' value; the press's is shown where it differs"],
  ["soft", "in Padang", "one place's share: no text gives the whole toll"],
  ["tag warn", "doubtful", "check before publishing: the event's page says why"],
];

export function showHelp() {
  const line = (sign, meaning) => h("tr", null, h("td", null, sign), h("td", null, meaning));
  ask("Keys and signs", h("table", null,
    KEYS.map(([keys, does]) => line(keys.split(" ").map((key) => [h("kbd", null, key), " "]), does)),
    SIGNS.map(([kind, sign, means]) => line(h("span", { class: kind }, sign), means))), {});
}
