// Lays out a page that the server describes, and reads its answer back.

/** @import { Field, Page } from "./messages.js" */

import { make } from "./elements.js";

const LONGEST_ANSWER = 2000;

/** @param {Field} field */
function inputsOf({ id, kind, heading, choices, anchors }) {
  if (kind === "text" || kind === "number") {
    const input = make("input", { type: "text", name: id, maxLength: LONGEST_ANSWER });
    input.autocomplete = "off";
    return [Object.assign(input, { ariaLabel: heading, inputMode: kind === "number" ? "decimal" : "text" })];
  }
  const type = kind === "many" || kind === "tick" ? "checkbox" : "radio";
  const option = (/** @type {string} */ value, caption = value) =>
    make("label", {}, make("input", { type, name: id, value }), caption);
  if (kind === "tick") return [option("yes", heading)];
  const options = choices.map((choice) => option(choice));
  if (kind !== "scale") return options;
  const points = make("div", { className: "points" }, ...options);
  if (anchors.length !== choices.length) {
    return [points, make("div", { className: "ends" }, ...anchors.map((anchor) => make("span", {}, anchor)))];
  }
  for (const [n, label] of options.entries()) label.append(make("small", {}, anchors[n]));
  return [points];
}

/** @param {string} text */
function paragraphs(text = "") {
  return text
    .split(/\n\s*\n/)
    .filter((each) => each.trim())
    .map((each) => make("p", {}, each.trim()));
}

/** @param {Page} page */
function sectionsOf({ sections = [], folded }) {
  const parts = sections.flatMap(({ title, text }) => [make("h2", {}, title), ...paragraphs(text)]);
  return folded ? [make("details", {}, make("summary", {}, folded), ...parts)] : parts;
}

/** @param {Page} page */
function codesOf({ codes = [] }) {
  return codes.map(({ told, code, address }) => {
    const href = new URL(address, location.origin).href;
    const where = address ? [" ", make("a", { href, target: "_blank" }, href)] : [];
    return make("div", { className: "code" }, make("p", {}, told, ...where), make("code", {}, code));
  });
}

export class Sheet {
  /**
   * @param {Page} page
   * @param {(button: number) => void} press
   */
  constructor(page, press) {
    this.page = page;
    this.press = press;
    this.buttons = (page.buttons ?? []).map((caption, n) =>
      make("button", { type: "button", onclick: () => this.press(n) }, caption),
    );
    /** Each field's advice, by its id. The empty id is the whole page's. */
    this.advice = new Map([["", make("p", { className: "problem", role: "alert" }, page.problem ?? "")]]);
    const title = make("h1", {}, page.title);
    if (page.card) title.style.color = `rgb(${page.card})`;
    const link = page.link ? [make("a", { className: "button", href: page.link.address }, page.link.caption)] : [];
    this.row = make("div", { className: "buttons" }, ...this.buttons, ...link);
    const fields = (page.fields ?? []).map((field) => this.#fieldset(field));
    const body = [...paragraphs(page.text), ...fields, ...sectionsOf(page), ...codesOf(page)];
    this.form = make("form", {}, title, ...body, this.advice.get("") ?? "", this.row);
    this.form.onsubmit = (event) => event.preventDefault();
    // Enter in the last field answers, but not in an empty one: it may have been meant for the page before.
    const last = fields.at(-1)?.querySelector("input");
    if (last?.type === "text") {
      last.addEventListener("keydown", (event) => {
        if (event.key === "Enter" && !event.isComposing && last.value) this.press(0);
      });
    }
  }

  /** Once it is in the document. A stray Enter makes no choice, and skips nothing that is long. */
  begin() {
    const { fields = [], sections = [], wait_seconds: seconds = 0 } = this.page;
    const plain = this.buttons.length === 1 && !fields.length && !sections.length;
    const first = ["text", "number"].includes(fields[0]?.kind) ? this.form.querySelector("input") : null;
    const due = performance.now() + 1000 * seconds;
    const count = () => {
      const left = due - performance.now();
      for (const [n, button] of this.buttons.entries()) {
        button.disabled = left > 0;
        button.textContent = seconds > 1 && left > 0 ? `${Math.ceil(left / 1000)}` : (this.page.buttons?.[n] ?? "");
      }
      if (left > 0) setTimeout(count, Math.min(left + 1, 200));
      else (plain ? this.buttons[0] : first)?.focus({ preventScroll: true });
    };
    count();
  }

  answers() {
    const given = new FormData(this.form);
    const read = (/** @type {Field} */ { id, kind }) => [
      id,
      kind === "many" ? given.getAll(id) : (given.get(id) ?? ""),
    ];
    return Object.fromEntries((this.page.fields ?? []).map(read));
  }

  /** @param {Record<string, string>} problems */
  advise(problems) {
    const told = new Map(Object.entries(problems));
    for (const [id, line] of this.advice) line.textContent = told.get(id) ?? "";
    this.form.querySelector(".problem:not(:empty)")?.scrollIntoView({ block: "center" });
  }

  /** @param {Field} field */
  #fieldset(field) {
    const advice = make("p", { className: "problem", role: "alert" });
    this.advice.set(field.id, advice);
    const legend = field.kind === "tick" ? [] : [make("legend", {}, field.heading)];
    return make("fieldset", { className: field.kind }, ...legend, ...inputsOf(field), advice);
  }
}
