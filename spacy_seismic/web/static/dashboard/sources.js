// The health of each source, the ailing first.
import { h, swap } from "../dom.js";
import { age, ago, counted, number, tag, unknown } from "./format.js";
import { status } from "./state.js";

const TONES = { failing: "grave", silent: "warn", partial: "warn", waiting: "", ok: "good" };
const TIMES = { last_poll: "Last poll", last_success: "Last success", last_new: "Last new text", next_poll: "Next poll" };
const rank = (source) => Object.keys(TONES).indexOf(source.status);

const languages = new Intl.DisplayNames("en", { type: "language" });

function skipped(source) {
  const name = (code) => (/^[a-z]{2,3}$/.test(code) ? languages.of(code) : "an unknown language");
  const counts = Object.entries(source.skipped ?? {}).sort(([, a], [, b]) => b - a);
  return counts.length > 0 && h("small", null, `Not read: ${counts.map(([code, count]) => `${number(count)} in ${name(code)}`).join(", ")}`);
}

const row = (source) => h("tr", null,
  h("td", null, tag(source.status, TONES[source.status])),
  h("td", { class: "address" }, source.address,
    source.error && h("small", { class: "error" }, source.error, source.failures > 1 && ` (${source.failures} polls in a row)`),
    source.status === "silent" && h("small", null, `It answers, but its last new text came ${ago(source.last_new)}`),
    skipped(source)),
  h("td", { class: "numeric" }, counted(source.items, source.kind === "catalog" ? "quake" : "text")),
  Object.entries(TIMES).map(([name, title]) =>
    h("td", { class: "numeric", "data-title": title }, source[name] ? age(source[name]) : unknown())));

export function sourcesView() {
  const node = h("section", { class: "panel single" });
  const load = () => swap(node,
    h("header", null, h("h1", null, counted(status.sources.length, "source"))),
    status.sources.length ? h("table", { class: "sources" },
      h("thead", null, h("tr", null, h("th", null, "State"), h("th", null, "Source"),
        ["Taken in", ...Object.values(TIMES)].map((title) => h("th", { class: "numeric" }, title)))),
      h("tbody", null, status.sources.toSorted((a, b) => rank(a) - rank(b)).map(row)))
      : h("p", { class: "empty" }, "No source is being watched. Name some to seismic monitor."));
  return { node, load };
}
