import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { Glyph } from "../controls/Glyph";
import { words } from "../words";
import type { Game, TableProps } from "./game";
import "./table.css";

interface Props {
  game: Game;
  /** Nothing until the first view has come. */
  table: TableProps | undefined;
  notices: ComponentChildren;
  /** The players, the log and the chat. On a narrow screen they are a drawer. */
  children: ComponentChildren;
  isOwnMove?: boolean;
  isDrawerOpen: boolean;
  onCloseDrawer: () => void;
}

/** Finds room for a board and all that goes around it. */
export function Frame({ game, table, notices, children, isOwnMove, isDrawerOpen, onCloseDrawer }: Props) {
  const [status, board] = useMemo(() => (table ? [game.status(table), game.draw(table)] : []), [game, table]);
  return (
    <div class="frame">
      <div class="notices">{notices}</div>
      <div class="status">{status}</div>
      {board ?? <main class="page">{words().loading}</main>}
      <aside class="side" data-open={isDrawerOpen || undefined} aria-label={words().sidePanel}>
        {children}
        <button data-only="narrow" class={isOwnMove ? "primary" : undefined} onClick={onCloseDrawer}>
          <Glyph id="back" /> {isOwnMove && `${words().yourMove} · `}
          {words().backToBoard}
        </button>
      </aside>
    </div>
  );
}
