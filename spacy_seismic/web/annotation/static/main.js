// The page's state, and what each key and button does to it.
import { ask, get, h, post, swap } from "/static/dom.js";
import { Draft } from "./draft.js";
import { about, eventTabs, finished, model, savedTexts, slotRow, withKeys } from "./panels.js";
import { select, selectedPlace, showText } from "./text.js";

const POLL_MILLISECONDS = 1000;
const SECOND_PRESS_MILLISECONDS = 700; // so soon after a save, the next text has not been read
const $ = (id) => document.getElementById(id);

let progress = await get("/api/progress");
let draft = null;
let busy = false;
let pressing = false;
const trail = progress.saved.map((text) => text.key); // the keys that Back goes through
let place = trail.length;
const drafts = new Map(); // of every text that was shown, with its changes
let savedAt = -Infinity;
let rejection = null; // the X that led to this text

const slots = () => withKeys(progress.slots);
const unsaved = () => [...drafts.values()].filter((each) => each.edited);

function showProgress() {
  const behind = unsaved().filter((each) => each !== draft);
  $("counts").textContent = `${progress.saved.length} saved in ${progress.file} · ${progress.left.toLocaleString("en")} left`
    + (behind.length ? ` · not saved: ${behind.map((each) => each.id).join(", ")}` : "");
  $("new-slot").hidden = progress.declared;
  swap($("slots"), slots().map((slot) => slotRow(slot, draft, actions)));
  swap($("model"), model(progress));
  swap($("saved").lastElementChild, savedTexts(progress.saved, draft, unsaved(), actions));
}

function show() {
  $("text").hidden = $("about").hidden = $("events").hidden = !draft;
  $("finished").hidden = Boolean(draft);
  $("save").disabled = $("reject").disabled = $("skip").disabled = !draft;
  $("back").disabled = !place;
  $("undo").disabled = !(draft?.canUndo || rejection);
  if (draft) {
    showText($("text"), draft, slots(), actions.remove);
    swap($("about"), about(draft));
    swap($("events"), eventTabs(draft, actions));
  } else swap($("finished"), finished(progress, unsaved(), actions));
  showProgress();
}

/** Show the text at this place of the trail or, past its end, the best one to mark next. */
async function open(at) {
  const key = trail[at] ?? (await get("/api/next")).key;
  if (key) {
    const [text, kept] = [await get(`/api/texts/${key}`), drafts.get(key)];
    const current = kept?.saved && kept.version === text.version;
    if (!kept?.edited && !current) drafts.set(key, new Draft(text));
  }
  [draft, place, rejection] = [drafts.get(key), Math.min(at, trail.length), null];
  if (key) trail[place] = key;
  getSelection().removeAllRanges();
  scrollTo(0, 0);
}

async function store(relevant) {
  const marks = { relevant, spans: relevant ? draft.marks() : [], replaces: draft.version };
  const { version, ...latest } = await post(`/api/texts/${draft.key}`, marks);
  progress = latest;
  draft.wasSaved(relevant, version);
}

async function save(relevant) {
  if (!draft.edited && performance.now() < savedAt + SECOND_PRESS_MILLISECONDS) return;
  if (relevant && !draft.spans.length) throw new Error("Mark some words first, or press X if the text is not relevant.");
  const before = { place, hadMarks: draft.spans.length > 0, wasReport: draft.saved && draft.relevant };
  try {
    await store(relevant);
  } catch (error) {
    if (error.status === 409) return askWhichMarks(relevant);
    throw error;
  }
  await open(place + 1);
  [savedAt, rejection] = [performance.now(), relevant ? null : before];
}

function askWhichMarks(relevant) {
  const body = h("p", null, "Another tab or program has saved this text since you opened it.");
  ask("Saved elsewhere", body, { theirs: "Show what is saved", mine: "Replace it" }, action(async (choice) => {
    if (choice === "theirs") {
      drafts.delete(draft.key);
      return open(place);
    }
    draft.version = (await get(`/api/texts/${draft.key}`)).version;
    await save(relevant);
  }));
}

/** Back to the text that X has just left. A report that was in the file is put back there too. */
async function undoRejection() {
  const { place: at, hadMarks, wasReport } = rejection;
  await open(at);
  if (hadMarks) draft.undo();
  if (wasReport && draft.spans.length) await store(true);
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
  undo: action(() => (rejection && !draft?.edited ? undoRejection() : draft.undo())),
  save: action(() => save(true)),
  reject: action(() => save(false)),
  back: action(() => open(place - 1)),
  visit: action((key) => {
    if (!trail.includes(key)) trail.push(key);
    return open(trail.indexOf(key));
  }),
  skip: action(async () => {
    progress = await post(`/api/texts/${draft.key}/skip`);
    await open(place + 1);
  }),
  unskip: action(async () => {
    progress = await post("/api/unskip");
    await open(trail.length);
  }),
  addSlot: action(async (typed) => {
    const name = typed.trim().toLowerCase().replace(/[\s-]+/g, "_");
    if (!/^\p{L}[\p{L}\p{Nd}_]*$/u.test(name)) throw new Error("A slot's name is a letter, then letters, digits or _.");
    progress = await post("/api/slots", { name });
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
  const native = press.target.closest("input, dialog") || (key === "enter" && press.target.matches("button, summary"));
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
  if (press.target.closest("button, summary")) press.preventDefault();
});
for (const name of ["mouseup", "dragend", "blur"]) addEventListener(name, () => (pressing = false));
addEventListener("beforeunload", (leaving) => unsaved().length && leaving.preventDefault());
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
      drafts.set(text.key, (draft = new Draft(text)));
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
