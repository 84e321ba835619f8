// The page's state, and what each key and button does to it.
import { get, post, swap } from "/static/dom.js";
import { Draft } from "./draft.js";
import { about, eventTabs, finished, model, slotRow, withKeys } from "./panels.js";
import { select, selectedPlace, showText } from "./text.js";

const POLL_MILLISECONDS = 1000;
const $ = (id) => document.getElementById(id);

let progress = await get("/api/progress");
let draft = null;
let busy = false;
let pressing = false;
const trail = [...progress.saved]; // the keys that Back goes through
let place = trail.length;
const unsaved = new Map(); // edited drafts, kept while another text is shown
const names = new Set(); // of the slots, in a steady order so that their keys stay

function slots() {
  for (const slot of progress.slots) names.add(slot.name);
  return withKeys([...names].map((name) => progress.slots.find((slot) => slot.name === name) ?? { name }));
}

function showProgress() {
  $("counts").textContent = `${progress.saved.length} saved in ${progress.file} · ${progress.left.toLocaleString("en")} left`;
  $("new-slot").hidden = progress.declared;
  swap($("slots"), slots().map((slot) => slotRow(slot, draft, actions)));
  swap($("model"), model(progress));
}

function show() {
  $("text").hidden = $("about").hidden = $("events").hidden = !draft;
  $("finished").hidden = Boolean(draft);
  $("save").disabled = $("reject").disabled = $("skip").disabled = !draft;
  $("back").disabled = !place;
  $("undo").disabled = !draft?.edited;
  if (draft) {
    showText($("text"), draft, slots(), actions.remove);
    swap($("about"), about(draft));
    swap($("events"), eventTabs(draft, actions));
  } else swap($("finished"), finished(progress, actions));
  showProgress();
}

/** Show the text at this place of the trail or, past its end, the best one to mark next. */
async function open(at) {
  const key = trail[at] ?? (await get("/api/next")).key;
  const next = key && (unsaved.get(key) ?? new Draft(await get(`/api/texts/${key}`)));
  if (draft?.edited) unsaved.set(draft.key, draft);
  unsaved.delete(key);
  [draft, place] = [next, Math.min(at, trail.length)];
  if (key) trail[place] = key;
  getSelection().removeAllRanges();
  scrollTo(0, 0);
}

async function save(relevant) {
  if (relevant && !draft.spans.length) throw new Error("Mark some words first, or press X if the text is not relevant.");
  progress = await post(`/api/texts/${draft.key}`, { relevant, spans: relevant ? draft.marks() : [] });
  draft.earlier = [];
  await open(place + 1);
}

/** One action at a time. Its failure is shown above the buttons, and the marks stay. */
const action = (run) => async (...given) => {
  if (busy) return;
  busy = true;
  try {
    const waiting = run(...given);
    if (waiting) await waiting;
    $("notice").textContent = "";
  } catch (error) {
    $("notice").textContent = error instanceof TypeError ? "The server does not answer." : error.message;
  }
  busy = false;
  show();
};

const actions = {
  mark: action((slot) => {
    const selected = selectedPlace($("text"), draft.characters);
    if (!selected) throw new Error(`Select the words that fill ${slot.name} first.`);
    draft.mark(selected, slot.name);
    getSelection().removeAllRanges();
  }),
  // The selection outlives the redrawing, so that the event can be chosen after the words.
  choose(event) {
    const selected = selectedPlace($("text"), draft.characters);
    action(() => void (draft.event = Math.min(event, draft.events + 1)))();
    if (selected) select($("text"), draft.characters, selected);
  },
  remove: action((spans) => draft.remove(spans)),
  flip: action((spans) => draft.flip(spans)),
  undo: action(() => draft.undo()),
  save: action(() => save(true)),
  reject: action(() => save(false)),
  back: action(() => open(place - 1)),
  skip: action(async () => {
    progress = await post(`/api/texts/${draft.key}/skip`);
    await open(place + 1);
  }),
  unskip: action(async () => {
    progress = await post("/api/unskip");
    await open(trail.length);
  }),
  addSlot: action((typed) => {
    const name = typed.trim().toLowerCase().replace(/[\s-]+/g, "_");
    if (!/^\p{L}[\p{L}\p{Nd}_]*$/u.test(name)) throw new Error("A slot's name is a letter, then letters, digits or _.");
    names.add(name);
    $("new-slot").reset();
    document.activeElement.blur();
  }),
};

const COMMANDS = { enter: "save", x: "reject", z: "undo", arrowleft: "back", arrowright: "skip" };
for (const name of Object.values(COMMANDS)) {
  const repeatable = name === "undo" || name === "back";
  $(name).addEventListener("click", (click) => (repeatable || click.detail < 2) && actions[name]());
}

addEventListener("keydown", (press) => {
  const key = press.key.toLowerCase();
  const native = press.target.matches("input") || (key === "enter" && press.target.matches("button"));
  const chord = press.altKey || ((press.ctrlKey || press.metaKey) && key !== "z");
  if (native || chord || press.repeat || (press.shiftKey && key.startsWith("arrow"))) return;
  const slot = draft && slots().find((each) => each.key === key);
  if (Object.hasOwn(COMMANDS, key)) $(COMMANDS[key]).click();
  else if (slot) actions.mark(slot);
  else if (draft && /^[1-9]$/.test(key)) actions.choose(Number(key));
  else return;
  press.preventDefault();
});

// A clicked button takes neither the selection nor the focus, which Enter would then go to.
addEventListener("mousedown", (press) => {
  pressing = true;
  if (press.target.closest("button")) press.preventDefault();
});
for (const name of ["mouseup", "dragend", "blur"]) addEventListener(name, () => (pressing = false));
addEventListener("beforeunload", (leaving) => (draft?.edited || unsaved.size) && leaving.preventDefault());
$("new-slot").addEventListener("submit", (submission) => {
  submission.preventDefault();
  actions.addSlot(submission.target.elements[0].value);
});

/** Follow the model. Its first guesses at a text are filled in, unless work on it has begun. */
async function poll() {
  try {
    const [before, shown] = [progress, draft];
    const wanting = () => draft && draft === shown && !busy && !pressing && getSelection().isCollapsed
      && !(draft.guessed || draft.saved || draft.edited);
    const latest = await get("/api/progress");
    if (progress === before && !pressing && JSON.stringify(latest) !== JSON.stringify(before)) {
      progress = latest;
      showProgress();
    }
    const text = wanting() && latest.curve.length && (await get(`/api/texts/${draft.key}`));
    if (text?.guessed && wanting()) {
      draft = new Draft(text);
      show();
    }
    $("offline").hidden = true;
  } catch {
    $("offline").hidden = false;
  }
  setTimeout(poll, POLL_MILLISECONDS);
}

await action(() => open(place))();
poll();
