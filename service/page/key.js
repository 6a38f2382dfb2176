// The API key: asked for when the server wants one, and kept for the life of the tab.

import { byId, setText } from "./dom.js";

const STORED_AS = "solvent-api-key";
let asking = null;

export const currentKey = () => sessionStorage.getItem(STORED_AS);

/** Resolves once there is another key to try. Requests that are refused together share it. */
export async function replaceKey(refused) {
  if (currentKey() === refused) await (asking ??= ask(refused));
}

async function ask(refused) {
  const form = byId("key-form");
  setText(byId("key-error"), refused ? "The server does not accept that key." : "");
  form.hidden = false;
  byId("key").focus();
  await new Promise((resolve) => form.addEventListener("submit", resolve, { once: true }));
  sessionStorage.setItem(STORED_AS, byId("key").value.trim());
  form.reset();
  form.hidden = true;
  byId("forget-key").hidden = false;
  asking = null;
  document.dispatchEvent(new Event("keychosen"));
}

byId("key-form").addEventListener("submit", (event) => event.preventDefault());
byId("forget-key").hidden = !currentKey();
byId("forget-key").addEventListener("click", () => {
  sessionStorage.removeItem(STORED_AS);
  location.reload();
});
