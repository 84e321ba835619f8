// The bar of filters over the table, with the exports that follow them.
import { debounced, h, query, swap } from "../dom.js";
import { countryName } from "./format.js";
import { asked } from "./paging.js";
import { slotOfRole, status } from "./state.js";

const FORMATS = { csv: "CSV", jsonl: "JSON Lines", geojson: "GeoJSON", quakeml: "QuakeML", parquet: "Parquet" };
const VIEWS = {
  "": "All events",
  "aftershock=false": "No aftershocks",
  "doubtful=true": "Doubtful",
  "dismissed=true": "Dismissed",
  "catalog_status=linked": "In the catalogue",
  "catalog_status=missing": "Not in the catalogue",
};

// A number input would drop the comma of "6,5", so these are read from text.
const NUMBERS = {
  min_magnitude: { form: /^(\d([.,]\d*)?|10)$/, plain: (text) => text.replace(",", "."), problem: "Give a magnitude, such as 6.5" },
  min_deaths: { form: /^(\d{1,9}|\d{1,3}([\s,.]\d{3}){1,2})$/, plain: (text) => text.replace(/\D/g, ""), problem: "Give a whole number of deaths" },
};

function valueOf(input) {
  const [text, rule] = [input.value.trim(), NUMBERS[input.name]];
  if (!rule) return text;
  input.setCustomValidity(!text || rule.form.test(text) ? "" : rule.problem);
  return rule.plain(text);
}

export function filters() {
  const { sort, order, offset, limit, ...rest } = asked();
  return rest;
}

/** With logins, the feed's address holds the user's token. */
export function feedAddress(given) {
  const { pathname, searchParams } = new URL(status.feed, location.href);
  return pathname + query({ ...given, ...Object.fromEntries(searchParams) });
}

export function filterBar(change) {
  const inputs = [];
  const problem = h("span", { class: "error", role: "alert" });
  const apply = () => {
    const values = inputs.map((input) => [input.name, valueOf(input)]);
    const wrong = inputs.find((input) => !input.validity.valid);
    problem.textContent = wrong?.validationMessage ?? "";
    return change(Object.fromEntries(values.map(([name, value], place) => [name, inputs[place].validity.valid ? value : null])));
  };
  const oninput = debounced(apply);
  const control = (tag, name, attributes) => {
    inputs.push(h(tag, { name, oninput, ...attributes }));
    return inputs.at(-1);
  };
  const field = (text, ...input) => h("label", null, h("span", { class: "soft" }, text), control("input", ...input));
  const day = { type: "date", min: "1000-01-01", max: "9999-12-31" };
  const country = control("select", "country", { "aria-label": "Country" });
  const views = Object.keys(VIEWS).filter((view) => status.quakes || !/^(catalog|aftershock)/.test(view));
  const view = h("select", { "aria-label": "Show", onchange: () =>
    change({ dismissed: null, catalog_status: null, doubtful: null, aftershock: null, ...Object.fromEntries(new URLSearchParams(view.value)) }) },
    views.map((value) => h("option", { value }, VIEWS[value])));
  const clear = h("button", { class: "quiet", onclick: () => {
    for (const input of inputs) input.value = "";
    problem.textContent = "";
    change(Object.fromEntries(Object.keys(filters()).map((name) => [name, null])));
  } }, "Clear");
  const exports = h("div");
  const node = h("div", { class: "filters row", role: "search" },
    control("input", "search", { type: "search", placeholder: "Search: a place, M7.8, a headline", "aria-label": "Search", maxlength: 200 }),
    h("button", { class: "unfold", onclick: () => node.classList.toggle("unfolded") }, "Filters"),
    field("From", "since", day), field("To", "until", day), country,
    slotOfRole("size") && field("M ≥", "min_magnitude", { inputmode: "decimal", "aria-label": "Least magnitude" }),
    slotOfRole("toll") && field("Deaths ≥", "min_deaths", { inputmode: "numeric" }),
    view, clear, problem,
    h("details", { class: "menu push" }, h("summary", null, "Export"), exports));
  for (const input of inputs) input.value = asked()[input.name] ?? "";
  let listed;

  function show() {
    const given = filters();
    const codes = [...new Set([...status.countries, given.country].filter(Boolean))];
    if (listed !== codes.join()) {
      listed = codes.join();
      codes.sort((a, b) => countryName(a).localeCompare(countryName(b)));
      swap(country, h("option", { value: "" }, "All countries"),
        codes.map((value) => h("option", { value, selected: value === given.country }, countryName(value))));
    }
    country.hidden = !codes.length;
    view.value = views.find((each) => location.search.includes(each) && each) ?? "";
    clear.hidden = !Object.keys(given).length;
    const { sort, order = sort && "desc" } = asked();
    const link = (href, text) => h("a", { href, "data-key": text }, text);
    swap(exports, h("small", null, "What the filters show"),
      status.formats.map((format) => link(`/api/export/${format}${query({ ...given, sort, order })}`, FORMATS[format] ?? format)),
      link(`/api/export/csv${query({ ...given, claims: true })}`, "Every stated value, as a table"),
      link(feedAddress(given), "Atom feed of alerts"),
      h("small", null, "All your decisions"), link("/api/training", "Training examples"));
  }
  return { node, show };
}
