// Building elements. Whatever is passed as text stays text.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A live region speaks at every write, and a write also drops the user's selection. */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}

export function showStatus(badge, status, text = status) {
  badge.dataset.status = status;
  setText(badge, text);
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export const setBusy = (button, busy) => button.setAttribute("aria-disabled", busy);
export const isBusy = (button) => button.getAttribute("aria-disabled") === "true";

/** Point a download link at a blob, or at nothing, and free the one before. */
export function linkTo(link, blob) {
  URL.revokeObjectURL(link.href);
  if (blob) link.href = URL.createObjectURL(blob);
  else link.removeAttribute("href");
}
