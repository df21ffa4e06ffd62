// What is laid out only while it is being chosen from.
import { usePicker } from "../choosing/picker";
import type { Move } from "../gen/turnkeeper/v1/referee_pb";
import { Yield } from "./art/Yield";
import { trayItemOf } from "./offer";
import { CardFace, ProgressToken, Wonder } from "./pieces";
import { useTable } from "./table";

export function Draft() {
  const { draft } = useTable().view;
  if (!draft.length) return null;
  return (
    <section class="draft" data-pane="table" data-legible>
      {draft.map((wonder) => (
        <Wonder key={wonder.wonder} wonder={wonder} />
      ))}
    </section>
  );
}

/** The things on offer that lie nowhere on the table, and the tokens that were drawn to go with them. */
export function Tray({ moves }: { moves: Move[] }) {
  const { components, view } = useTable();
  const picker = usePicker();
  const offered = moves.flatMap(({ game }) => (game.case === "duel" && trayItemOf(game.value)) || []);
  const items = new Map(offered.map(({ list, id }) => [id, components.get(list, id)]));
  if (!items.size) return null;
  return (
    <section class="tray">
      {[...items.values()].map((item) => (
        <div
          key={item.id}
          class={item.colour ? "card" : "leaf"}
          data-mythology={item.colour ? undefined : item.mythology}
          {...picker.spot(`tray:${item.id}`, components.describe(item))}
        >
          {item.colour ? (
            <CardFace components={components} card={item} />
          ) : (
            <>
              <header>
                <strong>{item.name}</strong>
                <Yield item={item} />
              </header>
              <p>{item.description}</p>
            </>
          )}
        </div>
      ))}
      {view.secrets?.drawnTokens.map((id) => !items.has(id) && <ProgressToken id={id} />)}
    </section>
  );
}
