// The analyst's decisions, each announced with a way back.
import { h, post, swap } from "../dom.js";
import { nameOf } from "./format.js";
import { markSeen, refresh } from "./state.js";

const TOAST_MILLISECONDS = 12000;
const undoable = [];
let timer;

export function tell(...message) {
  const toast = document.getElementById("toast");
  swap(toast, message);
  clearTimeout(timer);
  timer = setTimeout(() => swap(toast), TOAST_MILLISECONDS);
}

/** One's own decisions are no news, so the event that comes back counts as seen. */
export async function decide(path, body) {
  const event = await post(path, body);
  markSeen(event);
  refresh();
  return event;
}

export const onEvent = (id, action, body) => decide(`/api/events/${id}/${action}`, body);

export function offerUndo(message, reverse, link) {
  undoable.push({ message, reverse });
  tell(h("span", null, message), link, h("button", { onclick: undo }, "Undo"));
}

export const forgetUndos = () => undoable.splice(0);

export async function undo() {
  const last = undoable.pop();
  await last?.reverse();
  tell(last ? `Undone: ${last.message}` : "There is nothing to undo.");
}

export async function toggleDismissal(event) {
  const set = (dismissed) => onEvent(event.id, "dismiss", { dismissed });
  await set(!event.dismissed);
  const done = event.dismissed ? "Brought back" : "Dismissed";
  offerUndo(`${done} ${nameOf(event)}`, () => set(event.dismissed));
}
