// The JSON of `wuzi_web::protocol` and `wuzi_view::guest`, as far as the page reads it.

/** Such as "h8". */
export type Point = string;
export type Color = "black" | "white";
export type Tone = "good" | "neutral" | "caution" | "warning" | "danger";
/** Width and height. */
export type Size = [number, number];
/** The page sends it back without looking inside. */
export type Action = unknown;

export interface Control {
  label: string;
  state: "primary" | "enabled" | "disabled";
  action: Action;
  icon: string | null;
  is_compact: boolean;
}

export interface Stone {
  point: Point;
  color: Color;
  kind: "arranged" | "offered" | "hovered" | { played?: number; preview?: number };
}

/** Exactly one is present. */
export interface Mark {
  forbidden?: Point;
  ring?: [Point, Tone];
  frame?: [Point, Tone];
  line?: [[Point, Point], Tone];
  band?: [[Point, Point], Tone];
  five?: Point[];
  area?: { corners: [Point, Point]; is_allowed_inside: boolean };
  symbol?: [Point, "circle" | "square" | "triangle" | "cross"];
  label?: [Point, string];
}

export interface BoardView {
  size: Size;
  stones: Stone[];
  marks: Mark[];
  last_move: Point | null;
  shows_numbers: boolean;
  is_interactive: boolean;
}

export interface SeatLine {
  name: string;
  color: Color;
  figure: string;
  is_active: boolean;
}

export interface Blocks {
  header: { title: string; details: string; back: Control | null };
  text: { text: string; style: "heading" | "body" | "note" | "urgent" | "error" };
  buttons: { buttons: Control[] };
  tabs: { name: string; tabs: Control[] };
  names: { names: [string, Control][] };
  form: {
    form: unknown;
    fields: { label: string; value: string; max_chars: number; is_secret: boolean }[];
    submit: string;
    clears: boolean;
  };
  select: { setting: string; label: string; options: string[]; chosen: number; hint: string };
  player: {
    name: string;
    portrait: string;
    color: Color;
    color_name: string;
    status: string;
    is_active: boolean;
    is_away: boolean;
    points: string | null;
    clock_ms: number | null;
    is_running: boolean;
    is_low: boolean;
  };
  board: { name: string; axes: [string, string]; view: BoardView; stars: Point[]; aim: Point | null; ghost: Color | null };
  card: {
    title: string;
    status: string;
    tone: Tone;
    rules: string;
    seats: [SeatLine, SeatLine];
    size: Size;
    black: Point[];
    white: Point[];
    last: Point | null;
    button: Control;
  };
  row: {
    number: string;
    portrait: string | null;
    title: string;
    detail: string;
    figure: string;
    is_mine: boolean;
    buttons: Control[];
  };
  sheet: { title: string; rows: string[][]; name_columns: number[] };
  chat: { name: string; lines: { name: string; text: string; is_own: boolean }[] };
  "kept-games": { title: string };
}

export type Block = { [Kind in keyof Blocks]: { kind: Kind } & Blocks[Kind] }[keyof Blocks];

export interface Head {
  language: string;
  title: string;
  layout: string;
  screen: string;
  dialog: string | null;
  announcement: string;
  banner: string;
  aim: string;
  offline: string;
  was_replaced: boolean;
}

export interface File {
  name: string;
  text: string;
}

export interface KeptGame {
  id: number;
  title: string;
  file: File;
  /** When the browser first kept it, in milliseconds since 1970. */
  time: number;
}

export type Effect = "click" | "buzz" | { remember?: unknown; "keep-game"?: Omit<KeptGame, "time">; download?: File };

export interface Frame {
  build: string | null;
  is_ping: boolean;
  head: Head | null;
  order: [string, string][] | null;
  blocks: Record<string, Block>;
  effects: Effect[];
}
