// The command line that makes the same request, for a POSIX shell.

import { oneLine } from "./format.js";

// Linux takes no argument past 128 kB, and a character may need three bytes.
const LONGEST_INLINE = 40_000;
// These cannot be in an argument, or would be acted on by the terminal that they are pasted in.
const CONTROL_CHARACTER = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/;
const STAND_IN = "input.txt";

const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** `body` is text or a File. The key is named by its variable, so the line is safe to share. */
export function curlLine(url, body, needsKey) {
  const key = needsKey ? ' -H "Authorization: Bearer $SOLVENT_API_KEY"' : "";
  const command = `curl ${quoted(url)}${key}`;
  if (body instanceof File) {
    const name = CONTROL_CHARACTER.test(body.name) ? STAND_IN : body.name;
    return `${command} --data-binary ${quoted(`@./${name}`)}`;
  }
  if (body.length > LONGEST_INLINE || CONTROL_CHARACTER.test(body)) {
    return `${command} --data-binary @${STAND_IN}`;
  }
  // Unlike -d, this does not take text that begins with @ for a file's name.
  return `${command} --data-raw ${quoted(isJson(body) ? oneLine(body) : body)}`;
}

function isJson(text) {
  try {
    return typeof JSON.parse(text) === "object";
  } catch {
    return false;
  }
}
