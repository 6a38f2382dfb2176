// Values as people read them.

const WIDTH = 56;
const TOKEN = /"(?:[^"\\]|\\.)*"?|[[\]{},:]|[^\s"[\]{},:]+/g;
const DEPTH_CHANGE = { "[": 1, "{": 1, "]": -1, "}": -1 };

export function number(value) {
  if (value === null || value === undefined) return "–";
  if (Number.isSafeInteger(value)) return value.toLocaleString("en");
  const size = Math.abs(value);
  if (size > Number.MAX_SAFE_INTEGER || size < 1e-4) return value.toExponential(5);
  const digits = size < 1e3 ? { maximumSignificantDigits: 6 } : { maximumFractionDigits: 2 };
  return value.toLocaleString("en", digits);
}

export function seconds(value) {
  return value < 1 ? `${(value * 1000).toFixed(value < 0.01 ? 1 : 0)} ms` : `${value.toFixed(2)} s`;
}

export function bytes(count) {
  if (count < 1e3) return `${count} bytes`;
  return count < 1e6 ? `${Math.round(count / 1e3)} kB` : `${(count / 1e6).toFixed(1)} MB`;
}

export function moment(iso) {
  const date = new Date(iso);
  const isToday = date.toDateString() === new Date().toDateString();
  return isToday ? date.toLocaleTimeString() : date.toLocaleString();
}

/** `time_limit` as "Time limit". A single letter is a symbol, and keeps its case. */
export function heading(name) {
  return name.length === 1 ? name : name[0].toUpperCase() + name.slice(1).replaceAll("_", " ");
}

/**
 * JSON indented, with short lists on one line. It works on the text, which may be cut short,
 * because parsing would round the ids and totals that are past 2^53.
 */
export function indented(json) {
  const tokens = json.match(TOKEN) ?? [];
  let text = "";
  let depth = 0;
  const newLine = () => `\n${"  ".repeat(Math.min(depth, WIDTH / 2))}`;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    const change = DEPTH_CHANGE[token] ?? 0;
    const short = change > 0 && shortValue(tokens, at);
    if (short) {
      text += short.map(spaced).join("");
      at += short.length - 1;
      continue;
    }
    depth += change;
    if (change < 0) text += newLine() + token;
    else text += change > 0 || token === "," ? token + newLine() : spaced(token);
  }
  return text;
}

export const oneLine = (json) => json.match(TOKEN).map(spaced).join("");

const spaced = (token) => (token === "," || token === ":" ? `${token} ` : token);

/** The tokens of the list or object that opens at `first`, if they fit on a line. */
function shortValue(tokens, first) {
  let depth = 0;
  let width = 0;
  for (let at = first; at < tokens.length && width < WIDTH; at++) {
    depth += DEPTH_CHANGE[tokens[at]] ?? 0;
    width += spaced(tokens[at]).length;
    if (depth === 0) return tokens.slice(first, at + 1);
  }
  return null;
}
