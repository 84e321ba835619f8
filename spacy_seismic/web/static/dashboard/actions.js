// The analyst's decisions: one at a time, each announced with a way back.
import { h, post, swap } from "../dom.js";
import { nameOf } from "./format.js";
import { markSeen, refresh } from "./state.js";

const TOAST_MILLISECONDS = 12000;
const DOUBLE_CLICK = { milliseconds: 600, pixels: 6 };
const undoable = [];
let timer, lastClick;
let queue = Promise.resolve();

export function tell(...message) {
  const toast = document.getElementById("toast");
  swap(toast, message);
  clearTimeout(timer);
  timer = setTimeout(() => swap(toast), TOAST_MILLISECONDS);
}

/** Run an action once the earlier ones are on screen, so that quick keys act on what they would see. */
export function inTurn(action) {
  const done = queue.then(action);
  queue = done.catch(() => {});
  return done.then(); // its failure must still count as unhandled
}

/** After a click on a `decides` control, a second one would land on whatever has taken its place. */
export function ignoreDoubleClick(click) {
  if (!click.detail) return;
  const isSecond = lastClick && click.timeStamp - lastClick.timeStamp < DOUBLE_CLICK.milliseconds
    && Math.hypot(click.x - lastClick.x, click.y - lastClick.y) < DOUBLE_CLICK.pixels;
  if (isSecond) {
    click.preventDefault();
    click.stopPropagation();
  } else {
    lastClick = click.target.closest("button.decides, dialog button") && click;
  }
}

/** One's own decisions are no news, so the event that comes back counts as seen. */
export async function decide(path, body) {
  const event = await post(path, body);
  markSeen(event);
  await refresh();
  return event;
}

export const onEvent = (id, action, body) => decide(`/api/events/${id}/${action}`, body);

const undoButton = () => h("button", { class: "decides", onclick: () => inTurn(undo) }, "Undo");

export function offerUndo(message, reverse, link) {
  undoable.push({ message, reverse });
  tell(h("span", null, message), link, undoButton());
}

export async function undo() {
  const last = undoable.pop();
  if (!last) return tell("There is nothing to undo.");
  try {
    await last.reverse();
    tell(`Undone: ${last.message}`);
  } catch (error) {
    if ([400, 404].includes(error.status)) throw error;
    undoable.push(last);
    tell(h("span", null, `Not undone yet: ${error.message}.`), undoButton());
  }
}

export async function toggleDismissal(event, onUndo = () => {}) {
  const set = (dismissed) => onEvent(event.id, "dismiss", { dismissed });
  await set(!event.dismissed);
  const done = event.dismissed ? "Brought back" : "Dismissed";
  offerUndo(`${done} ${nameOf(event)}`, () => set(event.dismissed).then(onUndo));
}
