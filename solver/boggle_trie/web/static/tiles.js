// How a tile looks, sounds and is written. It is text as the API gives it, such as "qu" or "e:dw"; "" is a gap.

export const HOLE = ".";
export const WILDCARD = "?";

const BONUSES = { dl: "double letter", tl: "triple letter", dw: "double word", tw: "triple word" };
const NAMES = new Map([["", "empty"], [HOLE, "hole"], [WILDCARD, "wildcard"]]);

export const lettersOf = (tile) => tile.split(":")[0];
export const bonusOf = (tile) => tile.split(":")[1]?.toLowerCase() ?? "";
export const isLoneQ = (tile) => lettersOf(tile).toLowerCase() === "q";

/** Return the tile of these letters with this bonus. Holes and empty cells take none. */
export const tileOf = (letters, bonus) => (bonus && letters && letters !== HOLE ? `${letters}:${bonus}` : letters);

/** Return text in capitals, except for letters such as ß, whose capital is two letters. */
export function capitals(text, language) {
  return text.replace(/./gu, (letter) => {
    const capital = letter.toLocaleUpperCase(language);
    return capital.length === letter.length ? capital : letter;
  });
}

/** Return what is printed on a die: "A", "Qu", "A|B" or "-ing". */
export function face(letters, language) {
  if (letters === HOLE) return "";
  if (letters.startsWith("-")) return letters.toLocaleLowerCase(language);
  const titled = (_, first, rest) => capitals(first, language) + rest.toLocaleLowerCase(language);
  return letters.replace(/(\p{L})([\p{L}\p{M}]*)/gu, titled);
}

/** Return a tile for a screen reader. */
export function spoken(tile, language) {
  const letters = lettersOf(tile);
  const name = NAMES.get(letters) ?? face(letters, language).replaceAll("|", " or ");
  return bonusOf(tile) ? `${name}, ${BONUSES[bonusOf(tile)]}` : name;
}

/** Return tiles that are in reading order as rows. */
export function rowsOf(tiles, [rows, columns]) {
  return Array.from({ length: rows }, (_, row) => tiles.slice(row * columns, (row + 1) * columns));
}

/** Return whether the first or last row or column of a board has only holes. */
export function hasEdgeOfHoles(rows) {
  const edges = [0, -1].flatMap((end) => [rows.at(end), rows.map((row) => row.at(end))]);
  return edges.some((edge) => edge.every((tile) => tile === HOLE));
}

/** Return whether a tile's letters could be misread without brackets, given the tile on its left. */
function needsBrackets(letters, leftTile) {
  if (/^[A-Z.?]$/.test(letters)) return false;
  const followsCapital = /^\p{Lu}/u.test(leftTile); // "T" and then "h" would be read as the one tile "Th"
  return !/^[a-z]$/.test(letters) || followsCapital;
}

/** Return a full board in the notation, on one line, such as "ca/[qu]s:dw". */
export function lineOf(tiles, size) {
  const written = (tile, column, row) => {
    const letters = lettersOf(tile);
    return needsBrackets(letters, row[column - 1] ?? "") ? tileOf(`[${letters}]`, bonusOf(tile)) : tile;
  };
  const rows = rowsOf(tiles, size).map((row) => row.map(written).join(""));
  return rows.length > 1 ? rows.join("/") : `${rows[0]}/`; // without a slash, "cats" would be read as a square
}
