// The marks of `peip/scene.py`, as the painter takes them.

export type Colour = [number, number, number];
export type Area = [number, number, number, number];
export type Size = [number, number];
export type Align = "centre" | "left" | "right";
export type Picture = ImageBitmap | HTMLCanvasElement;

type Placed = { x: number; y: number };

export type Sprite = Placed & { type: "Sprite"; name: string; opacity: number; scale: number; tint: Colour | null };
export type TileMap = { type: "TileMap"; area: Area; ground: string; tint: Colour | null; picture?: Picture };
export type Box = { type: "Box"; area: Area; colour: Colour; opacity: number; edge: Colour | null };
export type Disc = Placed & { type: "Disc"; radius: number; colour: Colour; opacity: number };
export type Dial = Placed & { type: "Dial"; radius: number; thickness: number; colour: Colour; share: number };
export type Streak = { type: "Streak"; head: Size; tail: Size; radius: number; colour: Colour; opacity: number };
export type Glow = Placed & { type: "Glow"; radius: number; colour: Colour; strength: number; ring: boolean };
export type Text = Placed & {
  type: "Text";
  text: string;
  size: number;
  colour: Colour;
  align: Align;
  opacity: number;
  outlined: boolean;
  max_width: number | null;
};
export type Mono = { type: "Mono"; text: string; area: Area; size: number; colour: Colour };
export type Row = Placed & {
  type: "Row";
  items: Mark[];
  colour: Colour;
  edge: Colour | null;
  height: number | null;
  padding: number;
  gap: number;
  align: Align;
  opacity: number;
};
export type Pixels = { type: "Image" | "Frame"; area: Area; png: string; picture?: Picture };
export type LightGrid = { type: "LightGrid"; area: Area; size: Size; rgb: string };
export type Lamp = Placed & { type: "Lamp"; reach: number; cells: Area; lit: string; brightness: number };
export type Lamplight = { type: "Lamplight"; area: Area; cell: number; lamps: Lamp[]; ramp: [number, Colour][] };
export type Haze = { type: "Haze"; area: Area; size: Size; opacities: string; colour: Colour; opacity: number };
export type Group = Placed & { type: "Group"; marks: Mark[]; scale: number; clip: Area | null; is_pointer: boolean };

export type Shape = Box | Disc | Dial | Streak | Glow;
export type Mark = Sprite | TileMap | Shape | Text | Mono | Row | Pixels | LightGrid | Lamplight | Haze | Group;

/** Each is `scale` times the size at which it is shown. */
export type Sprites = { scale: number; pictures: Map<string, Picture> };
