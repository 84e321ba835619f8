// A text being marked. Offsets count characters as Python does, so an emoji is one.

export const overlap = (one, other) => one.start < other.end && other.start < one.end;

export class Draft {
  constructor(text) {
    Object.assign(this, text);
    this.characters = [...text.text];
    this.spans = text.spans.map((span) => ({ ...span, guess: text.guessed }));
    this.stored = this.spans; // what the server has
    this.event = 1;
    this.earlier = [];
  }

  get edited() {
    return this.spans !== this.stored;
  }

  get canUndo() {
    return this.earlier.length > 0;
  }

  get events() {
    return Math.max(this.event, ...this.spans.map((span) => span.event));
  }

  words({ start, end }) {
    return this.characters.slice(start, end).join("");
  }

  /** The new mark replaces those of its slot and event that it overlaps. */
  mark(place, label) {
    const replaced = (span) => span.label === label && span.event === this.event && overlap(span, place);
    this.#change([...this.spans.filter((span) => !replaced(span)), { ...place, label, event: this.event }]);
  }

  remove(spans) {
    this.#change(this.spans.filter((span) => !spans.includes(span)));
  }

  flip(flags) {
    const value = String(flags[0].value === "false");
    this.#change(this.spans.map((span) => (flags.includes(span) ? { ...span, value } : span)));
  }

  undo() {
    this.spans = this.earlier.pop() ?? this.spans;
  }

  /** Saving as not relevant clears the marks, as a change that can be undone. */
  wasSaved(relevant, version) {
    if (relevant) for (const span of this.spans) span.guess = false;
    else if (this.spans.length) this.#change([]);
    Object.assign(this, { saved: true, guessed: false, relevant, version, stored: this.spans });
  }

  /** The marks to save, their events numbered without a gap. */
  marks() {
    const events = [...new Set(this.spans.map((span) => span.event))].sort((a, b) => a - b);
    return this.spans.map(({ start, end, label, event, value }) =>
      ({ start, end, label, value, event: events.indexOf(event) + 1 }));
  }

  #change(spans) {
    this.earlier.push(this.spans);
    this.spans = spans;
  }
}
