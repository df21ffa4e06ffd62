// Every icon, drawn on a 20 by 20 grid. Each has a shape of its own, so none is told from another by colour alone.

/** A fill, the outline that it fills, and lines drawn over it. */
export type Drawing = [fill: string, outline: string, lines?: string];

export const DISC = "M1 10a9 9 0 1 0 18 0 9 9 0 1 0-18 0";
const CARD = "M4 1.5h12v17H4z";
const SCIENCE = "#dff3d8";

export const ICONS: Record<string, Drawing> = {
  wood: ["#b98148", "M2 13 13 2q5 0 5 5L7 18q-5 0-5-5z", "M2 13q5 0 5 5M8 11l6-6"],
  clay: ["#e87a44", "M1 5h18v11H1z", "M1 10.5h18M10 5v5.5M6 10.5V16M14 10.5V16"],
  stone: ["#b9bcc0", "M1 17 3 8l7-6 7 5 2 10z", "M10 2 9 10l-6-2M9 10l4 7"],
  glass: ["#7fd3ee", "M7.5 1.5h5v6c8 5 5 11-2.5 11s-10.5-6-2.5-11z", "M4 13h12"],
  papyrus: ["#f5dfa0", "M5 2h13v4h-3v12H2v-4h3z", "M8 7h4M8 10h4M8 13h4"],
  coin: ["#ffd55c", DISC],
  loss: ["#ffb3a3", DISC],
  points: ["#d5ecff", "M10 0l10 7-3.5 12.5h-13L0 7z"],
  shield: ["#f4e3d7", "M10 1l8 2v7q0 6-8 9-8-3-8-9V3z", "M10 1v18M2 8.5h16"],
  again: ["#fff", DISC, "M14 7a5 5 0 1 0 1 4M14.5 3.5V7.5h-4"],
  chain: [
    "#fff",
    "M3 11l3-3a4.2 4.2 0 0 1 6 6l-3 3a4.2 4.2 0 0 1-6-6zM8 6l3-3a4.2 4.2 0 0 1 6 6l-3 3a4.2 4.2 0 0 1-6-6z",
    "M6 14l8-8",
  ],
  wonder: ["#f3cf85", "M1 18 10 2l9 16z", "M10 2l3 16"],
  progress: ["#8fd48a", DISC, "M10 15V5M6 9l4-4 4 4"],
  science: [SCIENCE, "M7 1.5h6M8 1.5v6L2.5 18h15L12 7.5v-6", "M5.5 13h9"],
  cube: ["#fff", "M3 6l7-4 7 4v8l-7 4-7-4z", "M3 6l7 4 7-4M10 10v8"],
  senate: ["#eee6d2", "M2 18V10a8 8 0 0 1 16 0v8z", "M2 10h16M6 10v8M10 10v8M14 10v8"],
  conspiracy: ["#c9c3d6", "M1 5q9 3 18 0 0 10-5 10l-4-2-4 2Q1 15 1 5z", "M4.5 9.5l3 1M15.5 9.5l-3 1"],
  decree: ["#fff3d0", "M4 2h12v16l-6-3-6 3z", "M7 6h6M7 10h6"],
  sealed: ["#d8cfb8", "M4 2h12v17l-6-2-6 2z"],
  divinity: ["#ffe9a8", "M1 7l9-6 9 6h-3v9h3v3H1v-3h3V7z", "M8 7v9M12 7v9M4 7h12"],
  offering: ["#ffe2c2", "M0 3h20q0 12-7 14l2 2H5l2-2Q0 15 0 3z"],
  effect: ["#fff", "M10 1l2.5 6.5L19 10l-6.5 2.5L10 19l-2.5-6.5L1 10l6.5-2.5z"],
  pawn: ["#ff6a55", "M10 1a3.5 3.5 0 0 1 2 6.4L14 15h3v4H3v-4h3l2-7.6A3.5 3.5 0 0 1 10 1z"],
  banner: ["#f0806f", "M4 2h14l-4 4.5 4 4.5H4z", "M4 1v18"],
  minerva: ["#e8eef2", "M4 19V9a6 7 0 0 1 12 0v10l-4-3v-5H8v5z", "M10 0v7"],
  snake: ["#c9f0b8", DISC, "M14 5C2 3 6 10 10 10s7 7-4 5"],
  capital: ["#f4e3d7", "M2 18V3h4v3h2V3h4v3h2V3h4v15z", "M8 18v-6h4v6"],
  pile: ["#e9dfc6", "M1 6l10-4 5 13-10 4z", "M13 3h6v14h-7"],
  box: ["#d9b98a", "M1 4h18v4h-1v10H2V8H1z", "M2 8h16M8 12h4"],
  lock: ["#d7dbe0", "M3 9h14v10H3z", "M6 9V6a4 4 0 0 1 8 0v3M10 13v3"],
  eye: ["#fff", "M0 10q10-12 20 0-10 12-20 0z", "M7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0"],
  remove: ["#e5483a", "M5 2l5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5-5-5z"],
  steal: ["#fff", "M1 12l7-7v4h5q2 0 2-3V2h4v5q0 8-7 8H8v4z"],
  move: ["#fff", "M0 10l6-6v4h8V4l6 6-6 6v-4H6v4z"],
  cheaper: ["#9be08a", "M7 2h6v8h5l-8 9-8-9h5z"],
  card: ["#fff", CARD],
  brown: ["#b47b45", CARD, "M7 10h6"],
  grey: ["#c3c7cc", CARD, "M10 6l3 4-3 4-3-4z"],
  red: ["#f0806f", CARD, "M7 6l6 8M13 6l-6 8"],
  green: ["#7cc87a", CARD, "M10 6l3.5 7h-7z"],
  yellow: ["#f6d14f", CARD, "M7 10a3 3 0 1 0 6 0 3 3 0 1 0-6 0"],
  blue: ["#78b4ee", CARD, "M8 6v8M12 6v8"],
  purple: ["#bb93dc", CARD, "M10 6v8M6.5 10h7"],
  white: ["#fff", CARD, "M7 8h6M7 12h6"],
  black: ["#8d8896", CARD, "M7 7l3 6 3-6"],
  armillary_sphere: [SCIENCE, DISC, "M1 10h18M10 1q-8 9 0 18 8-9 0-18"],
  scales: [SCIENCE, "M1 13l3-8 3 8zM13 13l3-8 3 8z", "M4 5h12M10 2v16M6 18h8"],
  sundial: [SCIENCE, "M1 17a9 9 0 0 1 18 0z", "M10 17 14 2M10 17l-6-5"],
  mortar: [SCIENCE, "M2 9h16q0 7-5 7v2H7v-2Q2 16 2 9z", "M10 9l6-7"],
  plumb_line: [SCIENCE, "M1 15 10 1l9 14z", "M10 1v18M8.5 18h3"],
  quill: [SCIENCE, "M5 15Q4 3 19 1q-1 14-14 14z", "M1 19 14 6"],
  wheel: [SCIENCE, DISC, "M10 1v18M1 10h18M4 4l12 12M16 4 4 16"],
};

/** Lines for a chain's dark badge, by its symbol. */
export const CHAINS: Record<string, string> = {
  horseshoe: "M5 16h2.5C2 8 6 4 10 4s8 4 2.5 12H15",
  sword: "M16 4 7 13M4.5 10.5l5 5M7 13l-3 3",
  tower: "M6.5 16V4v3h3.5V4v3h3.5V4v12z",
  book: "M10 6Q7 4 3.5 5v9Q7 13 10 15.5 13 13 16.5 14V5Q13 4 10 6v9",
  gear: "M6 10a4 4 0 1 0 8 0 4 4 0 1 0-8 0M10 3.5V6M10 14v2.5M4.4 6.8 6.5 8M13.5 12l2.1 1.2M4.4 13.2 6.5 12M13.5 8l2.1-1.2",
  amphora: "M7.5 4h5M8.5 4v2.5C3 9 8 14 10 16.5 12 14 17 9 11.5 6.5V4",
  mask: "M5 4.5h10V10q0 6-5 6t-5-6zM8 8v.5M12 8v.5M8 12q2 1.5 4 0",
  moon: "M12 4a6.2 6.2 0 1 0 4 9Q8 13 12 4z",
  water_drop: "M10 3.5C3 12 6 16 10 16s7-4 0-12.5z",
  target: "M4 10a6 6 0 1 0 12 0 6 6 0 1 0-12 0M9 10a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  helmet: "M5 16V9a5 5 0 0 1 10 0v7l-3-2v-4H8v4z",
  lyre: "M4.5 4C8 7 2 16 10 16s2-9 5.5-12M6 6.5h8M10 6.5V16",
  lamp: "M3 10h13q-1 5-7 5-3 0-6-5zM5 7q-2-2 0-3.5M10 10V8",
  barrel: "M7 4h6q4 6 0 12H7Q3 10 7 4zM5.5 8h9M5.5 12h9",
  sun: "M8 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0M10 3v2M10 15v2M3 10h2M15 10h2M5 5l1.3 1.3M13.7 13.7 15 15M5 15l1.3-1.3M13.7 6.3 15 5",
  pillar: "M5.5 4h9M5.5 16h9M8 4v12M12 4v12",
  portico: "M4 8l6-4 6 4zM6 8v7M10 8v7M14 8v7M4 15.5h12",
};

/** Lines for a progress token's green medal, by its id. */
export const EMBLEMS: Record<string, string> = {
  agriculture: "M10 16V4M10 8 7 5.5M10 8l3-2.5M10 11 6.5 8.5M10 11l3.5-2.5M10 14l-3.5-2.5M10 14l3.5-2.5",
  architecture: "M10 3.5V6L6 15M10 6l4 9M5.5 10.5q4.5 3 9 0",
  economy: "M5 8h10l-3-3M15 12H5l3 3",
  law: "M10 4v11M7.5 15.5h5M6 6.5h8M4 11l2-4.5L8 11zM12 11l2-4.5 2 4.5z",
  masonry: "M4.5 6.5h11v7.5h-11zM4.5 10.2h11M10 6.5v3.5M7.5 10.5V14M12.5 10.5V14",
  mathematics: "M5 7h10M8 7q0 5-1.5 7.5M12 7v6q0 2 2.5 1",
  philosophy: "M10 4v12M6 10a4 3.2 0 1 0 8 0 4 3.2 0 1 0-8 0",
  strategy: "M7 16V4.5h8l-2.5 3 2.5 3H7",
  theology: "M10 4c0 3 4 4 4 8a4 4 0 0 1-8 0q0-2 1.5-3.5l1 2Q10 8 10 4z",
  urbanism: "M5 14.5V9l2.5-2.5L10 9v5.5M10 9V5h4.5v9.5H5",
  corruption: "M8 7.5 7 4.5h6l-1 3c5 4 4 8-2 8s-7-4-2-8h4",
  organized_crime: "M10 3.5V7M6.5 7h7M8.5 7v5l1.5 4.5 1.5-4.5V7",
  mysticism: "M3.5 10q6.5-8 13 0-6.5 8-13 0zM9 10a1 1 0 1 0 2 0 1 1 0 1 0-2 0",
  poliorcetics: "M8.5 4 6 15.5M14 4.5 11.5 16M8 7h5.2M7.3 10h5.3M6.7 13H12",
  engineering: "M5 15h5M7.5 15V5H14v5.5M7.5 9.5 11.5 5M12.5 10.5h3V13h-3z",
};

/** Lines for a mythology's badge. */
export const MYTHOLOGIES: Record<string, string> = {
  mesopotamian: "M4 14.5v-3h2.2V8.5h2.2v-3h3.2v3h2.2v3H16v3z",
  phoenician: "M4 12h12l-2.5 3.5h-7zM10 12V4l4.5 6H10",
  greek: "M11.5 4 6.5 10.5h7L8.5 16",
  egyptian: "M10 16v-6C5 6 8 4 10 4s5 2 0 6M6 10.5h8",
  roman: "M7 5c-5 6 0 10 5 11M13 5c5 6 0 10-5 11M5.5 9 8 10M14.5 9 12 10",
};
