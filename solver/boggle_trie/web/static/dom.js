// Elements and their events. Strings only ever become text nodes, so nothing that a user wrote is read as markup.

export const byId = (id) => document.getElementById(id);

/** Return a new element with these properties and children. */
export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Give each button, by its id, what to do when it is pressed. */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** Like a click listener, for a button whose meaning changes when it is pressed: a double click counts once. */
export function onSingleClick(button, action) {
  button.addEventListener("click", (event) => {
    const clicksInARow = event.detail;
    if (clicksInARow <= 1) action(event);
  });
}

/** Call `action` when a form is submitted, and stay on the page. */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/** Return a function like `addEventListener(target, name, listener)`, whose listeners run only if `isActive()`. */
export function listeningWhile(isActive) {
  return (target, name, listener) => {
    target.addEventListener(name, (event) => {
      if (isActive()) listener(event);
    });
  };
}

/** Do what `actions` has under the name of a pressed key, in place of what the browser would do. */
export function actOnKey(event, actions) {
  const isPlainKey = !event.isComposing && !event.altKey && !event.metaKey;
  if (!isPlainKey || !Object.hasOwn(actions, event.key)) return;
  event.preventDefault();
  actions[event.key]();
}

/** Set the text of a live region, unless it has that text. A screen reader would read it out again. */
export function announce(region, text) {
  if (region.textContent !== text) region.textContent = text;
}
