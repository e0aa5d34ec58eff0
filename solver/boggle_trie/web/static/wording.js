// Numbers, lists and messages as English text.

/** Return "2,290". */
export const withCommas = (number) => number.toLocaleString("en");

/** Return "word" or "words". */
export const plural = (number, noun) => (number === 1 ? noun : `${noun}s`);

/** Return "1 word" or "2,290 words". */
export const counted = (number, noun) => `${withCommas(number)} ${plural(number, noun)}`;

/** Return "Ann, Bob and Cy". */
export const joinedWithAnd = (items) => new Intl.ListFormat("en-GB").format(items);

/** Return "row 1, column 3" for the cell [0, 2]. */
export const cellInWords = ([row, column]) => `row ${row + 1}, column ${column + 1}`;

/** Return "4 × 5". */
export const sizeInWords = (size) => size.join(" × ");

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** Return a message of the API with a capital and a full stop. */
export const asSentence = (message) => capitalised(message) + (/[.?]$/.test(message) ? "" : ".");
