// The latest alerts: those that `--notify` and the feed send, under the table's filters.
import { h } from "../dom.js";
import { age, eventAddress, joined, label, nameOf, tag } from "./format.js";
import { slotOfRole } from "./state.js";

const KINDS = {
  new: ["new", "accent"],
  deaths: ["first deaths", "grave"],
  toll: ["toll up", "grave"],
  tsunami: ["tsunami", "warn"],
  source: ["source down", "warn"],
};

export function alertLine(alert) {
  const [figure] = alert.figures;
  const [address, name] = alert.id ? [eventAddress(alert.id, figure), nameOf(alert)] : ["/sources", alert.heading];
  const detail = figure?.sentence ? joined(`“${figure.sentence}”`, figure.source) : alert.title;
  return h("li", null,
    h("div", null,
      h("a", { href: address, title: alert.heading, "data-key": `${alert.id} ${alert.alerted}` }, name),
      tag(...KINDS[alert.kind]),
      h("small", { class: "push" }, age(alert.alerted))),
    h("small", { title: detail }, figure && figure.slot === slotOfRole("toll") && h("b", null, `${label(figure.slot)}: ${figure.value} `), detail));
}
