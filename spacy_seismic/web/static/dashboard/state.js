// What every view knows: the store's status, and what this browser has already seen of it.
import { get } from "../dom.js";

export const status = {};
const EPOCH = "1970";

const keyOf = (name) => `seismic ${status.store} ${name}`;
export const recall = (name, storage = localStorage) => JSON.parse(storage.getItem(keyOf(name)));
export const remember = (name, value, storage = localStorage) =>
  storage.setItem(keyOf(name), JSON.stringify(value));

// `since` is where the last visit ended. `opened` has the version and toll of each event looked at since.
export const visit = { since: null, opened: {}, tolls: {} };
const saveVisit = () => remember("visit", visit, sessionStorage);

export async function loadStatus() {
  Object.assign(status, await get("/api/status", { changed_since: visit.since }));
  const now = status.last_change ?? EPOCH;
  if (visit.since === null) {
    Object.assign(visit, recall("visit", sessionStorage) ?? { since: recall("seen") ?? now });
    saveVisit();
    return loadStatus();
  }
  if (!document.hidden) remember("seen", now);
}

export function markSeen(event) {
  visit.opened[event.id] = event.changed;
  visit.tolls[event.id] = deathsOf(event) ?? 0;
  saveVisit();
}

export function markAllSeen() {
  Object.assign(visit, { since: status.last_change ?? EPOCH, opened: {}, tolls: {} });
  status.changes = {};
  saveVisit();
}

const seenAt = (id) => visit.opened[id] ?? visit.since;

export const unseenCount = () =>
  Object.entries(status.changes).filter(([id, changed]) => changed > seenAt(id)).length;

/** What has happened to it since it was seen: "new" and "toll up", or "changed", or nothing. */
export function novelty(event) {
  const seen = seenAt(event.id);
  if (event.changed <= seen) return [];
  const hasRisen = event.alerted > seen && event.alerted > event.created && deathsOf(event) > (visit.tolls[event.id] ?? 0);
  const kinds = [event.created > seen && "new", hasRisen && "toll up"].filter(Boolean);
  return kinds.length ? kinds : ["changed"];
}

/** To compare by: "hundreds" is 100, and "some" is one at least. */
export function deathsOf(event) {
  const fill = event.slots[slotOfRole("toll")];
  return fill && (fill.value ?? fill.order ?? 1);
}

export const canDecide = () => !status.user?.read_only;
export const slots = () => status.scenario.slots;
export const slotOfType = (type) =>
  Object.keys(slots()).find((name) => slots()[name].type === type && !slots()[name].many);
export const slotOfRole = (role) => Object.keys(slots()).find((name) => slots()[name].role === role);
export const hasMap = () => Boolean(slotOfRole("site") ?? slotOfType("point"));

export const navigate = (address) => dispatchEvent(new CustomEvent("navigate", { detail: address }));

/** Load the view again. `main.js` answers with a promise that is kept once it is on screen. */
export function refresh() {
  const detail = {};
  dispatchEvent(new CustomEvent("refresh", { detail }));
  return detail.done;
}
