// What `page.py` sends, most of which `views/keris/board.py` defines, and what `site_files.py` writes.

import type { Mark, Size } from "./scene.js";

export type Tone = "plain" | "muted" | "good" | "warn" | "bad";
export type Line = { text: string; tone: Tone };
export type Figure = { name: string; label: string; count: number; tone: Tone };
export type Button = { control: string; caption: string; notes: string[]; on: boolean | null; enabled: boolean };
export type Job = { name: string; label: string; does: string; count: number; buttons: Button[] };
export type Stranger = { voice: string; gift: string; manner: string; terms: string[] };
export type Planning = {
  outlook: Line[];
  gauges: { label: Line }[];
  jobs: Job[];
  switches: Button[];
  answers: Button[];
  yields_label: string;
  yields: Figure[];
  wear: string;
  preview: Line[];
};
export type Board = {
  phase: "planning" | "tide" | "ending" | "over";
  heading: string;
  goal: string;
  stores: Figure[];
  news: Line[];
  hint: Line[];
  stranger: Stranger | null;
  planning: Planning | null;
  commit: Button;
};
export type Shown = {
  board: Board;
  gauge_levels: number[];
  result: [string, string] | null;
  notices: string[];
  seed: string;
  tick: number;
  hash: string;
};
export type Frame = { marks: Mark[]; sounds: string[]; shown?: Shown; spoken?: string };

export type Site = {
  entry: string;
  size: Size;
  scale: number;
  art: string[];
  sounds: string[];
  controls: Record<string, { label: string; keys: string[] }>;
};
