// What a screen reader is told as the game goes on. All of it can also be read in the page.

/** @import { Line, Planning, Shown } from "./shown.js" */

const texts = (/** @type {Line[]} */ lines) => lines.map(({ text }) => text);

/**
 * Everything at a new tide, and after that only what a press has changed. Empty if there is nothing new.
 * @param {Shown} now
 * @param {Shown | undefined} before
 */
export function toSay(now, before) {
  const sameScene = before?.tick === now.tick && before.seed === now.seed && before.board.phase === now.board.phase;
  const said = sameScene ? sentencesOf(before) : [];
  const fresh = sentencesOf(now).filter((sentence) => !said.includes(sentence));
  return fresh.map((sentence) => (/[.:?”]$/.test(sentence) ? sentence : `${sentence}.`)).join(" ");
}

/** @param {Shown} shown */
function sentencesOf({ board, result, notices, tick }) {
  const { planning, stranger } = board;
  if (result) return [...notices, ...result, ...texts(board.news)];
  if (board.phase === "ending") return texts(board.news);
  if (!planning || board.phase !== "planning") return [];
  return [
    ...notices,
    ...(tick ? texts(board.news) : [board.goal]),
    board.heading,
    board.stores.map(({ label, count }) => `${label} ${count}`).join(", "),
    ...texts(planning.outlook.slice(-2)),
    ...(stranger ? [stranger.gift, stranger.manner, ...stranger.terms] : []),
    ...ofPlan(planning),
    ...texts(board.hint),
  ];
}

/** @param {Planning} planning */
function ofPlan({ orders, yields_label: label, yields, preview }) {
  return [orders, `${label} ${yields.map((each) => `${each.label} ${each.count}`).join(", ")}`, ...texts(preview)];
}
