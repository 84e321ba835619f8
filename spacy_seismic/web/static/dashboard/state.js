// What every view knows: the store's status, and what this browser has already seen of it.
import { get } from "../dom.js";

export const status = {};
const EPOCH = "1970";

const keyOf = (name) => `seismic ${status.store} ${name}`;
export const recall = (name, storage = localStorage) => JSON.parse(storage.getItem(keyOf(name)));
export const remember = (name, value, storage = localStorage) =>
  storage.setItem(keyOf(name), JSON.stringify(value));

// `since` is where the last visit ended. `opened` has the version of each event looked at since.
export const visit = { since: null, opened: {} };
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
  saveVisit();
}

export function markAllSeen() {
  Object.assign(visit, { since: status.last_change ?? EPOCH, opened: {} });
  status.changes = {};
  saveVisit();
}

const seenAt = (id) => visit.opened[id] ?? visit.since;

export const unseenCount = () =>
  Object.entries(status.changes).filter(([id, changed]) => changed > seenAt(id)).length;

/** "new", "toll up", "changed" or null. */
export function novelty(event) {
  const seen = seenAt(event.id);
  if (event.changed <= seen) return null;
  return event.created > seen ? "new" : event.alerted > seen ? "toll up" : "changed";
}

export const slots = () => status.scenario.slots;
export const slotOfType = (type) =>
  Object.keys(slots()).find((name) => slots()[name].type === type && !slots()[name].many);
export const hasMap = () => Boolean(slotOfType("place") ?? slotOfType("point"));

export const navigate = (address) => dispatchEvent(new CustomEvent("navigate", { detail: address }));
export const refresh = () => dispatchEvent(new Event("refresh"));
