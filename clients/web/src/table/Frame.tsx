import type { ComponentChildren } from "preact";
import type { Game, TableProps } from "./game";

/** The board, with the log beside it or, on a narrow screen, the status strip above it. */
export function Frame({ game, log, ...props }: TableProps & { game: Game; log: ComponentChildren }) {
  return (
    <div class="frame">
      <div class="status">{game.status(props)}</div>
      {game.draw(props)}
      {log}
    </div>
  );
}
