// What the server sends, as `outbound.py` defines it. A field at its default is left out.

import type { Colour, Size } from "./scene.js";

export type Cue = { name: string; pan: number; gain: number };
export type Field = {
  id: string;
  kind: "text" | "number" | "one" | "many" | "scale" | "tick";
  heading: string;
  choices: string[];
  anchors: string[];
};
export type DeviceCheck = { type: "DeviceCheck"; size: Size; timed: boolean };
export type SoundCheck = { type: "SoundCheck"; sounds: [string, Cue][] };
export type ReactionTest = { type: "ReactionTest"; trials: number; wait_ms: Size; soonest_ms: number };
export type Page = {
  type: "Page";
  title: string;
  text?: string;
  buttons?: string[];
  number?: number;
  sections?: { title: string; text: string }[];
  folded?: string;
  fields?: Field[];
  problem?: string;
  codes?: { told: string; code: string; address: string }[];
  link?: { caption: string; address: string };
  wait_seconds?: number;
  activity?: DeviceCheck | SoundCheck | ReactionTest;
  card?: Colour;
  sound?: string;
};
export type Header = { type: "Header"; notice?: string; code?: string; stop?: Page; needs_sound?: boolean };
export type Stage = {
  type: "Stage";
  title: string;
  size: Size;
  kinds: string[][];
  keys: string[];
  legend: string[];
  takes_text: boolean;
  timed: boolean;
  keys_by_letter: boolean;
};
export type Phase = "COUNTDOWN" | "PLAYING" | "PAUSED" | "ENDING" | "OVER";
export type Frame = {
  type: "Frame";
  marks: (number | unknown[])[];
  phase: Phase;
  count?: number;
  cues?: Cue[];
  draws_pointer?: boolean;
};
export type Message =
  | { type: "Ping"; number: number }
  | { type: "Problems"; by_field: Record<string, string> }
  | Page
  | Header
  | Stage
  | Frame;

/** Sends one of the messages of `inbound.py`. */
export type Send = (type: string, fields?: object) => void;
