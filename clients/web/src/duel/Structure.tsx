import { useLayoutEffect, useRef } from "preact/hooks";
import { usePicker } from "../choosing/picker";
import { Name } from "../drawing/Name";
import type { DuelSlot } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { Icon } from "./art/Icon";
import type { Taken } from "./news";
import { SlotToken, tokenOf } from "./Pantheon";
import { CardFace } from "./pieces";
import { useTable } from "./table";
import { named, words } from "./words";

const NUMERALS: Record<string, string> = { age_1: "I", age_2: "II", age_3: "III" };
const BACK_ICONS: Record<string, string> = { senator: "senate", guild: "purple", grand_temple: "divinity" };

export function Structure() {
  const { components, view, news } = useTable();
  const layout = components.catalog.layouts[view.age - 1]?.slots ?? [];
  const columns = layout.map(({ column }) => column);
  const left = Math.min(...columns);
  const size = {
    "--columns": (Math.max(...columns) - left) / 2 + 1,
    "--rows": Math.max(...layout.map(({ row }) => row)),
  };
  const at = (slot: number) => ({
    "--x": ((layout[slot]?.column ?? 0) - left) / 2,
    "--y": (layout[slot]?.row ?? 1) - 1,
  });
  if (view.draft.length && !view.structure.length) return null;
  return (
    <section class="structure" data-pane="table" style={size} aria-label={words().age(view.age)}>
      <div>
        {news.taken.map((taken) => (
          <div key={`was ${taken.slot}`} class="slot vacant" style={at(taken.slot)}>
            <Gap taken={taken} />
          </div>
        ))}
        {view.structure.map((slot) => (
          <div key={`${view.age}:${slot.slot}`} class="slot" style={at(slot.slot)}>
            <SlotCard slot={slot} />
          </div>
        ))}
      </div>
    </section>
  );
}

function SlotCard({ slot }: { slot: DuelSlot }) {
  const table = useTable();
  const { components, payer } = table;
  const picker = usePicker();
  const say = words();
  const spot = `slot:${slot.slot}`;
  const token = slot.token ? tokenOf(components, slot.token) : undefined;
  const tokenLine = token && `${token.name}${say.colon}${token.description}`;
  if (!slot.card) {
    const detail = { title: say.faceDown, kind: components.term("back", slot.back), lines: [tokenLine] };
    return (
      <div class="card back" data-back={slot.back} {...picker.spot(spot, detail)}>
        {token ? <SlotToken item={token} /> : (NUMERALS[slot.back] ?? <Icon id={BACK_ICONS[slot.back] ?? "card"} />)}
      </div>
    );
  }
  const card = components.get("cards", slot.card);
  const price = slot.accessible ? slot.prices[payer] : undefined;
  const detail = components.describe(
    card,
    ...table.priceLines(slot.prices),
    !slot.accessible && say.covered,
    tokenLine,
  );
  return (
    <div
      class={classes("card", !slot.accessible && "covered", table.news.turning.has(slot.slot) && "turning")}
      {...picker.spot(spot, detail)}
    >
      <CardFace
        components={components}
        card={card}
        covered={!slot.accessible}
        coins={price?.coins}
        chain={price?.chain}
        dear={!!price && price.coins > table.purse(payer)}
      />
    </div>
  );
}

/** Where a card lay that has just been taken. While that move is played out, the card flies to where it went. */
function Gap({ taken }: { taken: Taken }) {
  const { card, seat, fate, to } = taken;
  const flies = taken.playing && !matchMedia("(prefers-reduced-motion)").matches;
  const { components, nameOf } = useTable();
  const flier = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const from = flier.current?.parentElement?.getBoundingClientRect();
    if (!from) return;
    const goal = [...document.querySelectorAll(`main [data-spot="${to}"], [data-tab="${seat}"]`)]
      .findLast((element) => element.getClientRects().length)
      ?.getBoundingClientRect();
    if (!goal) return;
    const [x, y] = [goal.x - from.x + (goal.width - from.width) / 2, goal.y - from.y + (goal.height - from.height) / 2];
    flier.current?.style.setProperty("--flight", `${x}px ${y}px`);
  }, [flies]);
  const item = components.get("cards", card);
  const detail = components.describe(item, `${nameOf(seat)}${words().colon}${named(`fate_${fate}`)}`);
  return (
    <>
      <div class="card gap" data-side={seat} {...usePicker().about(detail, `gap:${to}:${card}`)}>
        <Name>{item.name}</Name>
        <small>{named(`fate_${fate}`)}</small>
      </div>
      {flies && (
        <div ref={flier} class="card flier" aria-hidden>
          <CardFace components={components} card={item} />
        </div>
      )}
    </>
  );
}
