// Chooses the view from the address, keeps it up to date, and hands it the keys.
import { h, post, swap } from "../dom.js";
import { ignoreDoubleClick, inTurn, tell, undo } from "./actions.js";
import { eventView } from "./event.js";
import { eventsView } from "./events.js";
import { leftOutView } from "./filtered.js";
import { feedAddress } from "./filters.js";
import { ago, counted, label } from "./format.js";
import { showHelp } from "./help.js";
import { sourcesView } from "./sources.js";
import { canDecide, loadStatus, navigate, status, unseenCount } from "./state.js";

const POLL_MILLISECONDS = 5000;
const VIEWS = {
  "": eventsView,
  events: eventView,
  filtered: () => leftOutView("filtered"),
  unplaced: () => leftOutView("unplaced"),
  sources: sourcesView,
};
const main = document.querySelector("main");
const byId = (id) => document.getElementById(id);

// A view has a `node` and `load()`; it may have `keys`, and `follow()` for a change of query.
let view, viewPath, shownVersion;
let listAddress = "/";

async function route() {
  if (!status.scenario) return; // the first poll will come here
  const [, section, id] = location.pathname.split("/");
  if (viewPath === location.pathname && view.follow) return view.follow();
  viewPath = location.pathname;
  view = VIEWS[section](id);
  swap(main, view.node);
  scrollTo(0, 0);
  for (const link of document.querySelectorAll(".masthead nav a")) {
    link.ariaCurrent = link.pathname === (section === "events" ? "/" : viewPath) ? "page" : null;
  }
  await load();
  showStatus();
}

/** A wrong address, such as that of an event that is gone, gives way to the reason. */
async function load() {
  const loading = view;
  try {
    await view.load();
  } catch (error) {
    if (![400, 404].includes(error.status)) throw error;
    if (view !== loading) return;
    view = { load() {} };
    swap(main, h("p", { class: "empty" }, `Cannot show this: ${error.message}. `, h("a", { href: "/" }, "All events")));
  }
}

function showStatus() {
  const name = `${label(status.scenario.name)} monitor`;
  const unseen = unseenCount();
  document.title = `${unseen ? `(${unseen}) ` : ""}${name}${status.sample ? " (invented sample)" : ""}`;
  byId("name").textContent = name;
  byId("account").hidden = !status.user;
  byId("user").textContent = status.user ? `${status.user.name}${canDecide() ? "" : " (read-only)"}` : "";
  document.body.classList.toggle("read-only", !canDecide());
  document.querySelector("link[rel=alternate]").href = feedAddress({});
  byId("sample").hidden = !status.sample;
  for (const state of ["failing", "silent"]) {
    const count = status.sources.filter((source) => source.status === state).length;
    Object.assign(byId(state), { hidden: !count, textContent: `${count} ${state}` });
  }
  byId("pulse").textContent = `${counted(status.texts, "text")} · ${new Date().toISOString().slice(11, 16)} UTC`;
  for (const time of document.querySelectorAll("time[datetime]")) time.textContent = ago(time.dateTime);
}

/** What is on screen may not be what was asked for, so the next poll that succeeds loads it again. */
function showOffline(error) {
  shownVersion = null;
  Object.assign(byId("offline"), { hidden: false, textContent: `Not up to date: ${error.message}. Trying again…` });
}

async function poll(force) {
  const { store } = status;
  try {
    await loadStatus();
    if (store && store !== status.store) return location.reload();
    const health = viewPath === "/sources" ? status.sources : status.sources.map(({ failures }) => failures);
    const version = JSON.stringify([status.last_change, status.texts, health]);
    showStatus();
    if (!view) await route();
    else if (force || version !== shownVersion) await load();
    shownVersion = version;
    showStatus(); // an event that was just opened counts as seen
    byId("offline").hidden = true;
  } catch (error) {
    showOffline(error);
  }
}

async function keepPolling() {
  await poll();
  setTimeout(keepPolling, POLL_MILLISECONDS);
}

addEventListener("navigate", ({ detail }) => {
  if (location.pathname === "/") listAddress = location.href;
  byId("events-link").href = listAddress;
  history.pushState(null, "", detail);
  route();
});

addEventListener("click", ignoreDoubleClick, { capture: true });
addEventListener("click", (event) => {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(event.target);
  const link = event.target.closest("a[href]");
  const address = link?.getAttribute("href");
  if (!address || link.hasAttribute("target") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const url = new URL(address, location.href);
  if (url.origin === location.origin && url.pathname.split("/")[1] in VIEWS) {
    event.preventDefault();
    navigate(url.href);
  }
});

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
  if (event.repeat && ["x", "u"].includes(event.key)) return;
  const menu = document.querySelector(".menu[open]");
  const typing = event.target.matches("input:not([type=checkbox]), select");
  if (event.key === "Escape" && (menu || typing)) {
    event.preventDefault();
    if (menu) menu.open = false;
    return event.target.blur();
  }
  const keys = {
    "?": showHelp,
    "/": () => main.querySelector("[type=search]")?.select(),
    u: undo,
    Escape: () => viewPath !== "/" && navigate(listAddress),
    ...view?.keys,
  };
  if (!typing && keys[event.key]) {
    event.preventDefault();
    if (event.key === "/") keys["/"](); // the keys that follow must find the box in focus
    else inTurn(keys[event.key]);
  }
});

addEventListener("popstate", route);
addEventListener("refresh", ({ detail }) => (detail.done = poll(true)));
addEventListener("visibilitychange", () => document.hidden || poll());
addEventListener("unhandledrejection", (event) => {
  const { reason } = event;
  if (reason.unreachable || reason.status) event.preventDefault();
  if (reason.unreachable || reason.status >= 500) showOffline(reason);
  tell(`That failed: ${reason.message}.`);
});
byId("help").addEventListener("click", showHelp);
byId("logout").addEventListener("click", () => post("/api/logout").then(() => location.assign("/login")));
keepPolling();
