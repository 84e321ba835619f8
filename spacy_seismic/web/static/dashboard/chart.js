// A toll over time. Tolls move fastest at first, so time runs on a logarithmic scale.
import { h, svg, swap } from "../dom.js";
import { eventAddress, instant, joined, label, number, sizeOf, timeOf, words } from "./format.js";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [160, 58, 24, 20, 26];
const HOUR = 3600000;
const TICKS = { "1 h": 1, "6 h": 6, "1 day": 24, "2 days": 48, "4 days": 96, "1 week": 168, "2 weeks": 336, "1 month": 730, "3 months": 2190, "1 year": 8766, "10 years": 87660 };
const TICK_PIXELS = 52;

function levels(highest) {
  const unit = 10 ** Math.floor(Math.log10(Math.max(highest / 4, 1)));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((each) => each * 4 >= highest);
  return Array.from({ length: Math.max(1, Math.ceil(highest / step)) + 1 }, (_, index) => index * step);
}

const size = (fill) => sizeOf(fill) ?? 1;

function plot(event, name, claims, width) {
  const toll = event.slots[name];
  const times = claims.map(timeOf);
  const [start, end] = [Math.min(...times), Math.max(...times)];
  const credible = claims.filter((claim) => claim.credible);
  const grid = levels(Math.max(...(credible.length ? credible : claims).map(size), toll ? size(toll) : 0));
  const age = (time) => Math.log1p((time - start) / (6 * HOUR));
  const x = (time) => LEFT + 8 + (width - LEFT - RIGHT - 8) * age(time) / age(Math.max(end, start + HOUR));
  // A wild figure that was set aside sits above the frame, and does not flatten the rest.
  const y = (count) => Math.max(TOP - 12, HEIGHT - BOTTOM - (HEIGHT - TOP - BOTTOM) * count / grid.at(-1));
  let lastTick = x(start) + 25;
  const ticks = Object.entries(TICKS).flatMap(([text, hours]) => {
    const at = x(start + hours * HOUR);
    if (start + hours * HOUR > end || at - lastTick < TICK_PIXELS) return [];
    lastTick = at;
    return [svg("line", { x1: at, x2: at, y1: HEIGHT - BOTTOM, y2: HEIGHT - BOTTOM + 4 }),
      svg("text", { x: at, y: HEIGHT - 8, "text-anchor": "middle" }, `+${text}`)];
  });
  // A text with a day and no hour may come after a later stamp, and the line must not run back.
  let reached = start;
  const steps = credible.map((claim, index) => {
    reached = Math.max(reached, timeOf(claim));
    return index ? `H${x(reached)}V${y(size(claim))}` : `M${x(reached)} ${y(size(claim))}`;
  });
  const dot = (claim) => {
    const told = joined(words(name, claim), claim.source, instant(claim.published), !claim.credible && "not taken");
    return svg("a", { href: eventAddress(event.id, claim), "aria-label": told },
      svg("circle", { cx: x(timeOf(claim)), cy: y(size(claim)), r: 4, class: claim.credible ? "taken" : "aside" }, svg("title", null, told)));
  };
  // A correction, or a sum of shares, is a toll that no one claim gives.
  const origin = toll?.corrected ? "corrected" : toll?.derived && toll.parts && "sum of shares";
  const level = origin && y(size(toll));
  const ruled = origin && [
    svg("line", { class: "correction", x1: LEFT, x2: width - RIGHT, y1: level, y2: level }),
    svg("text", { class: "correction", x: LEFT + 4, y: level - 5 }, `${origin}: ${words(name, toll)}`),
  ];
  return svg("svg", { height: HEIGHT, role: "group", "aria-label": `${label(name)} over time` },
    grid.map((level) => [
      svg("line", { x1: LEFT, x2: width - RIGHT, y1: y(level), y2: y(level) }),
      svg("text", { x: LEFT - 6, y: y(level) + 4, "text-anchor": "end" }, number(level))]),
    svg("text", { x: x(start), y: HEIGHT - 8, "text-anchor": "middle" }, new Date(start).toISOString().slice(0, 10)),
    ticks, ruled, credible.length > 0 && svg("path", { d: `${steps.join("")}H${x(end)}` }),
    claims.filter((claim) => !claim.credible).map(dot), credible.map(dot));
}

export function tollChart() {
  const node = h("section", { class: "panel chart", hidden: true });
  let event, chosen;

  function show(next = event) {
    event = next;
    if (!event) return;
    const dated = (name) => event.tolls[name].filter((claim) => claim.published);
    const names = Object.keys(event.tolls).filter((name) => dated(name).length > (event.slots[name]?.corrected ? 0 : 1));
    node.hidden = !names.length;
    if (node.hidden) return;
    const name = names.includes(chosen) ? chosen : names[0];
    const undated = event.tolls[name].length - dated(name).length;
    const picker = h("select", { class: "push", "aria-label": "Toll", "data-key": "toll", onchange: () => { chosen = picker.value; show(); } },
      names.map((value) => h("option", { value, selected: value === name }, label(value))));
    swap(node,
      h("header", null, h("h2", { title: "On a logarithmic scale" }, "Toll over time"), picker),
      plot(event, name, dated(name), node.clientWidth),
      h("footer", { class: "soft" },
        h("span", null, h("i", { class: "key deadly" }), "taken"),
        h("span", null, h("i", { class: "key untold" }), "set aside"),
        undated > 0 && h("span", null, `${undated} undated`),
        h("span", { class: "push" }, "log time")));
  }
  new ResizeObserver(() => show()).observe(node);
  return { node, show };
}
