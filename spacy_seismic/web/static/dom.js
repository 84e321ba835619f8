// Building pages, and asking the server. A string given to `h` or `svg` is always text.

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const h = (tag, attributes, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** Replace a node's children. The focus returns to the element with the same `data-key`. */
export function swap(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}

export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  return given.length ? `?${new URLSearchParams(given)}` : "";
}

/** A refusal is thrown as an error with a `status`, and no answer at all as one that is `unreachable`. */
async function answer(request) {
  let response, body;
  try {
    response = await request;
    body = await response.json();
  } catch {
    throw Object.assign(new Error("the server does not answer"), { unreachable: true });
  }
  if (response.status === 401) location.assign(`/login${query({ next: location.pathname + location.search })}`);
  if (!response.ok) throw Object.assign(new Error(body.error), { status: response.status });
  return body;
}

export const get = (path, parameters = {}) => answer(fetch(path + query(parameters)));

export const post = (path, body = {}) =>
  answer(fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  }));

/** Wrap a loader so that a slow answer never overwrites that of a later call, which it waits for instead. */
export function latest(load, show) {
  let last;
  return () => {
    const call = load().then((loaded) => (call === last ? show(loaded) : last));
    return (last = call);
  };
}

export function debounced(action, milliseconds = 200) {
  let timer;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, milliseconds);
  };
}

/** A modal form. It stays open, with the reason, if `submit` throws. It is given the button's value. */
export function ask(title, body, buttons, submit = () => {}) {
  const problem = h("p", { class: "error", role: "alert" });
  let busy = false;
  const onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      await submit(event.submitter.value);
      dialog.close();
    } catch (error) {
      problem.textContent = error.unreachable ? `Not saved: ${error.message}.` : error.message;
    }
    busy = false;
  };
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() },
    h("form", { onsubmit }, h("h2", null, title), body, problem,
      h("div", { class: "row" },
        Object.entries(buttons).map(([value, label], place) =>
          h("button", { value, class: !place && "primary" }, label)),
        h("button", { type: "button", class: "push", onclick: () => dialog.close() }, "Close"))));
  document.body.append(dialog);
  dialog.showModal();
}
