import { memo } from "../../drawing/memo";

/** Skylines on a 60 by 30 grid: one for each colour of card, and one for each wonder. */
const SKYLINES: Record<string, string> = {
  brown: "M0 30V24l10-9 7 6 12-14 13 15 4-3v-1h-3l5-6h-3l5-8 5 8h-3l5 6h-5v6l8 2v4z",
  grey: "M0 30v-3h6V16l10-6v6l10-6v6l8-4V3h5v12q13 0 13 12h8v3zM41 27h6v-3a3 3 0 0 0-6 0z",
  red: "M0 30V18h4v2h4v-2h4v2h4V6h3v3h3V6h3v3h3V6h3v14h5v-2h4v2h4V11h3v2h3v-2h3v9h7v10zM20 30h7v-7a3.5 3.5 0 0 0-7 0z",
  green: "M0 30v-4h8v-8h8a12 12 0 0 1 17-11l9-6 2 3-8 6q4 4 4 8h8v8h12v4zM14 27h3v-6h-3zM26 27h4v-6h-4zM39 27h3v-6h-3z",
  yellow: "M0 30v-2h5V18H2l5-8h22l5 8h-3v10h8q-5-7 1-11v-3h-2v-1h9v1h-2v3q6 4 1 11h14v2zM8 24h20v-6H8z",
  blue: "M4 30v-3h5V13H6L30 3l24 10h-3v14h5v3zM13 27h6V14h-6zM22 27h6V14h-6zM32 27h6V14h-6zM41 27h6V14h-6z",
  purple: "M0 30v-5h6V9l4-7 4 7v9h6q0-9 9-11V2h2v5q9 2 9 11h6V9l4-7 4 7v16h6v5zM26 30h8v-6a4 4 0 0 0-8 0z",
  white: "M16 30q0-13 10-15a6 6 0 1 1 8 0l9-8 2 2-6 10q5 4 5 11z",
  black: "M16 30q1-12 7-16Q22 4 30 1q8 3 7 13 6 4 7 16zM26 12q4 5 8 0-4-7-8 0z",
  pyramids: "M0 30 10 17l5 6L32 2l16 19 4-4 8 13z",
  colossus: "M14 30v-4h6l6-12-1-5-4 6-1-1 5-8h3a3 3 0 1 1 4 0h2l4-6 2 1-5 8-1 5 6 12h6v4H35v-4l-5-9-5 9v4z",
  great_lighthouse: "M14 30v-3h8l2-11h2l1-8h1V4l2-3 2 3v4h1l1 8h2l2 11h8v3zM34 5l16-4v7zM26 5 10 1v7z",
  temple_of_artemis:
    "M4 30v-3h4V13H5L30 4l25 9h-3v14h4v3zM11 27h5V14h-5zM19 27h5V14h-5zM27 27h6V14h-6zM36 27h5V14h-5zM44 27h5V14h-5z",
  mausoleum: "M13 30v-9h4v-9h-1l5-3 3-2 4-2V1h4v4l4 2 3 2 5 3h-1v9h4v9zM20 21h4v-8h-4zM28 21h4v-8h-4zM36 21h4v-8h-4z",
  great_library:
    "M6 30V13h15a9 9 0 0 1 18 0h15v17zM11 27h5v-8a2.5 2.5 0 0 0-5 0zM26 30h8V20a4 4 0 0 0-8 0zM44 27h5v-8a2.5 2.5 0 0 0-5 0z",
  piraeus: "M4 15q4 8 12 8h13v-3H18q4-8 0-15h11V1h2v4h11q4 8 0 15H31v3h16q6 0 8-9 3 14-9 16H16Q5 28 4 15z",
  hanging_gardens:
    "M4 30v-8a4 4 0 1 1 7-1h4v-7a4 4 0 1 1 7-1h2V7a6 6 0 0 1 12 0v6h2a4 4 0 1 1 7 1v7h4a4 4 0 1 1 7 1v8zM18 30h6v-4a3 3 0 0 0-6 0zM36 30h6v-4a3 3 0 0 0-6 0z",
  statue_of_zeus: "M16 30v-3h3V10h3v7l3-8h2a4 4 0 1 1 6 0h3l5 3V1h2v26h3v3zM29 27h2v-7h-2z",
  sphinx: "M3 30v-3h13l1-9-2-2v-2l-2-1 2-3V6l-1-2h3q6-4 10 2l4 11q8 2 14 0 9 1 9 10h2v-5h1v8zM17 8h2v1h-2z",
  appian_way:
    "M0 30v-8h8V12H2q0-7 7-7t7 7h-6v10h13V11h14v11h10V13h-5q0-5 6-5t6 5h-5v9h11v8H44L33 22v-5a3 3 0 0 0-6 0v5L16 30z",
  circus_maximus:
    "M2 30V16q13-4 26-4l2-11 2 11q13 0 26 4v14zM7 30h6v-7a3 3 0 0 0-6 0zM20 30h6v-8a3 3 0 0 0-6 0zM34 30h6v-8a3 3 0 0 0-6 0zM47 30h6v-7a3 3 0 0 0-6 0z",
  curia_julia: "M12 30v-9h5V9h-2l15-7 15 7h-2v12h5v9zM21 16h4v-5h-4zM28 16h4v-5h-4zM35 16h4v-5h-4zM27 30h6v-9h-6z",
  knossos: "M8 30V12h14V3l4 5h8l4-5v9h14v18zM13 17l1 10h7l1-10zM26 17l1 10h6l1-10zM38 17l1 10h7l1-10z",
  sanctuary: "M12 30v-3h5V13h-3Q24 9 30 2q6 7 16 11h-3v14h5v3zM20 27h4V14h-4zM27 27h6V14h-6zM36 27h4V14h-4z",
  divine_theater: "M2 30V8h5v5h5v5h5v5h5v4h3V14l5-5 5 5v13h3v-4h5v-5h5v-5h5V8h5v22zM28 27h4V16h-4z",
};

export const Scene = memo(({ id }: { id: string }) => {
  return (
    <svg class="scene" viewBox="0 0 60 30" preserveAspectRatio="xMidYMax" aria-hidden>
      <path d={SKYLINES[id]} fill-rule="evenodd" />
    </svg>
  );
});
