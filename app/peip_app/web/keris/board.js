// Sets the board of `views/keris/board.py` as HTML. No wording or rule of the game is written here.

/** @import { Button, Figure, Job, Line, Planning, Shown, Stranger } from "./shown.js" */

import { find, make } from "./elements.js";
import { site } from "./site.js";

/** @param {Shown} shown */
export function showBoard({ board, gauge_levels: levels, result, notices }) {
  const { planning } = board;
  find("main").dataset.phase = board.phase;
  find("#heading").textContent = board.heading;
  find("#goal").textContent = board.goal;
  fill("#stores", board.stores.map(figure));
  fill(
    "#notices",
    notices.map((text) => line({ text, tone: "warn" })),
  );
  fill("#news", board.news.map(line));
  fill("#hint", board.hint.map(line));
  fill("#commit", [button(board.commit, "primary")]);
  fill("#result", result ? [make("h2", {}, result[0]), make("p", {}, result[1])] : []);
  showStranger(board.stranger, planning?.answers ?? []);
  if (planning) showPlanning(planning, levels, board.phase === "planning");
}

/**
 * @param {Stranger | null} stranger
 * @param {Button[]} answers
 */
function showStranger(stranger, answers) {
  find("#stranger").hidden = !stranger;
  if (!stranger) return;
  find("#stranger img").setAttribute("src", `art/stranger-${stranger.voice}.png`);
  fill("#offer", [
    make("p", { className: "gift" }, stranger.gift),
    make("p", { className: "manner" }, stranger.manner),
    line({ text: stranger.terms.join(" "), tone: "muted" }),
  ]);
  fill(
    "#answers",
    answers.map((answer) => button(answer)),
  );
}

/**
 * @param {Planning} planning
 * @param {number[]} levels
 * @param {boolean} open Whether the plan can be changed.
 */
function showPlanning(planning, levels, open) {
  const labels = planning.gauges.map(({ label }) => line(label));
  for (const [n, label] of labels.entries()) label.style.top = `${100 * levels[n]}%`;
  fill("#gauges", labels);
  fill("#outlook", planning.outlook.map(line));
  fill(
    "#jobs",
    planning.jobs.map((each) => job(each, open)),
  );
  fill(
    "#switches",
    planning.switches.map((each) => button(each, "", open)),
  );
  fill("#yields-label", [make("span", {}, planning.yields_label), make("span", {}, planning.wear)]);
  fill("#yields", planning.yields.map(figure));
  fill("#preview", planning.preview.map(line));
}

/** @param {Line} line */
function line({ text, tone }) {
  return make("p", { className: tone }, text.replace(/–(?=\d)/g, "−")); // a line may break after a dash
}

/** @param {Figure} figure */
function figure({ name, label, count, tone }) {
  const value = make("dd", { className: tone }, `${count}`);
  value.style.backgroundImage = `url(art/${name === "dry" ? "district-0" : `token-${name}`}.png)`;
  return make("div", {}, make("dt", {}, label), value);
}

/**
 * @param {Job} job
 * @param {boolean} open
 */
function job({ label, does, count, buttons }, open) {
  const steps = buttons.map((each) => button(each, "", open));
  for (const [n, step] of steps.entries()) step.setAttribute("aria-label", site.controls[buttons[n].control].label);
  const title = make("h2", {}, `${label} `, make("b", {}, `${count}`));
  return make("div", { className: "job" }, title, make("p", { className: "muted" }, does), ...steps);
}

/** @param {Button} button */
function button({ control, caption, notes, on, enabled }, className = "", open = true) {
  const [key] = site.controls[control].keys;
  const keycap = make("kbd", {}, key);
  const title = make("span", {}, caption, keycap);
  const element = make("button", { type: "button", className }, title, ...notes.map((note) => make("small", {}, note)));
  element.dataset.control = control;
  keycap.setAttribute("aria-hidden", "true");
  element.setAttribute("aria-keyshortcuts", key);
  element.setAttribute("aria-disabled", `${!(enabled && open)}`); // unlike `disabled`, it keeps the focus
  if (on !== null) element.setAttribute("aria-pressed", `${on}`);
  return element;
}

/**
 * @param {string} selector
 * @param {Element[]} children
 */
function fill(selector, children) {
  update(find(selector), children);
}

/**
 * In place, so that a button keeps the focus and the finger that is on it, and a screen reader its place.
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function update(parent, wanted) {
  for (const [n, node] of wanted.entries()) {
    const old = parent.childNodes[n];
    if (!old) parent.append(node);
    else if (old.isEqualNode(node)) continue;
    else if (old instanceof Element && node instanceof Element && old.tagName === node.tagName) {
      for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
      for (const { name, value } of node.attributes) old.setAttribute(name, value);
      update(old, [...node.childNodes]);
    } else old.replaceWith(node);
  }
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}
