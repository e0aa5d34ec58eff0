// Making elements and text. Strings only ever become text nodes, so nothing that a user wrote is read as markup.

export const byId = (id) => document.getElementById(id);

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
  button.addEventListener("click", (event) => event.detail > 1 || action(event));
}

/** Do what `actions` has under the name of a pressed key, in place of what the browser would do. */
export function actOnKey(event, actions) {
  if (event.isComposing || event.altKey || event.metaKey || !Object.hasOwn(actions, event.key)) return;
  event.preventDefault();
  actions[event.key]();
}

/** Return "2,290". */
export const grouped = (number) => number.toLocaleString("en");

/** Return "word" or "words". */
export const plural = (number, noun) => (number === 1 ? noun : `${noun}s`);

/** Return "1 word" or "2,290 words". */
export const counted = (number, noun) => `${grouped(number)} ${plural(number, noun)}`;

/** Return a message of the API with a capital and a full stop. */
export const sentence = (message) => message[0].toUpperCase() + message.slice(1) + (/[.?]$/.test(message) ? "" : ".");

/** Return a cell as people count, from 1. */
export const place = ([row, column]) => `row ${row + 1}, column ${column + 1}`;

/** Return "Ann, Bob and Cy". */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);
