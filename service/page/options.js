// A control for each option that the API lists for a kind.

import { byId, element } from "./dom.js";
import { heading } from "./format.js";

const ALWAYS_SHOWN = ["format", "algorithm", "time_limit"];
const controls = new Map();

export function showOptions(kind) {
  controls.clear();
  const defaults = { format: "json", algorithm: "auto", time_limit: kind.default_time_limit };
  const named = (name) => kind.options.find((option) => option.name === name);
  const main = ALWAYS_SHOWN.map(named);
  const more = kind.options.filter((option) => !main.includes(option));
  byId("main-options").replaceChildren(...main.map((one) => field(one, `${defaults[one.name]}`)));
  byId("more-options").replaceChildren(...more.map((one) => describedField(one)));
}

/** Those that the user has set. */
export function chosenOptions() {
  const values = [...controls].map(([name, control]) => [name, control.value]);
  return Object.fromEntries(values.filter(([, value]) => value.trim()));
}

export const currentFormat = () => controls.get("format").value || "json";

export function setFormat(format) {
  controls.get("format").value = format === "json" ? "" : format;
}

/** The control of an option, brought into sight; or undefined if it has none. */
export function revealOption(name) {
  const control = controls.get(name);
  if (byId("more").contains(control ?? null)) byId("more").open = true;
  return control;
}

function field({ name, choices }, usual = "") {
  const id = `option-${name}`;
  const others = choices.filter((one) => one !== usual).map((one) => new Option(one));
  const control = choices.length
    ? element("select", { id }, new Option(usual || "default", ""), ...others)
    : element("input", { id, placeholder: usual, autocomplete: "off", autocapitalize: "off" });
  controls.set(name, control);
  const label = heading(name) + (name === "time_limit" ? " (s)" : "");
  return element("div", {}, element("label", { htmlFor: id }, label), control);
}

function describedField(option) {
  const id = `about-${option.name}`;
  const made = field(option);
  made.lastChild.setAttribute("aria-describedby", id);
  made.append(element("p", { id, className: "hint" }, option.description.replaceAll("`", "")));
  return made;
}
