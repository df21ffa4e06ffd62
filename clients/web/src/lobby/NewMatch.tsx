import { useState } from "preact/hooks";
import { Problem, useLoaded } from "../controls/loading";
import { Field } from "../controls/Select";
import { loadVariant } from "../games";
import type { GameInfo } from "../gen/turnkeeper/v1/referee_pb";
import type { GetGamesResponse } from "../gen/turnkeeper/v1/table_pb";
import { Help } from "../help/Help";
import { language } from "../preferences";
import { named, words } from "../words";
import { Emblem } from "./Emblem";
import { CustomSeats, seatsOf, type Grouping } from "./grouping";
import { SeatingForm } from "./SeatingForm";

const CUSTOM = "custom";

export function NewMatch({ offer }: { offer: GetGamesResponse }) {
  const [gameId, setGameId] = useState(offer.games[0]?.id);
  const info = offer.games.find(({ id }) => id === gameId);
  return (
    <>
      <div class="boxes">
        {offer.games.map(({ id }) => (
          <button class="box" aria-label={named(id)} aria-pressed={id === gameId} onClick={() => setGameId(id)}>
            <Emblem game={id} />
            <strong>{named(id)}</strong>
            <small>{words().blurbs[id]}</small>
          </button>
        ))}
      </div>
      {info && <Setup key={info.id} info={info} offer={offer} />}
    </>
  );
}

function Setup({ info, offer }: { info: GameInfo; offer: GetGamesResponse }) {
  const say = words();
  const [expansions, setExpansions] = useState<string[]>([]);
  const [options, setOptions] = useState<Record<string, string>>({});
  const [players, setPlayers] = useState(String(info.seatings[0]?.players));
  const [grouping, setGrouping] = useState<Grouping>({});
  const [seed, setSeed] = useState("");
  const [showsHelp, setShowsHelp] = useState(false);
  const finest = info.seatings.at(-1)?.seats ?? [];
  const seating = players === CUSTOM ? { seats: seatsOf(finest, grouping) } : { players: Number(players) };
  const setup = { game: info.id, expansions, options, ...seating };
  const wanted = JSON.stringify([expansions, seating]);
  const loaded = useLoaded(
    async (signal) => ({ wanted, variant: await loadVariant(setup, signal) }),
    [wanted, language.value],
  );
  const variant = loaded.value?.variant;
  const toggle = (id: string) =>
    setExpansions(expansions.includes(id) ? expansions.filter((other) => other !== id) : [...expansions, id]);
  return (
    <section class="sheet">
      <header>
        <h2>{named(info.id)}</h2>
        <button class="bare how-to-play" disabled={!variant} onClick={() => setShowsHelp(true)}>
          {named("how_to_play")}
        </button>
      </header>
      <div class="field">
        <span>{say.expansions}</span>
        <div class="chips-row">
          {info.expansions.map((id) => (
            <label class="button">
              <input type="checkbox" checked={expansions.includes(id)} onChange={() => toggle(id)} /> {named(id)}
            </label>
          ))}
        </div>
      </div>
      {info.seatings.length > 1 && (
        <Field
          label={say.playerCount}
          value={players}
          choices={[...info.seatings.map((each) => String(each.players)), CUSTOM]}
          onChange={setPlayers}
        />
      )}
      {players === CUSTOM && variant && (
        <CustomSeats game={variant.game} finest={finest} grouping={grouping} onChange={setGrouping} />
      )}
      <Problem {...loaded} />
      {variant && (
        <SeatingForm
          variant={variant}
          offer={offer}
          request={
            loaded.value?.wanted === wanted
              ? { setup, start: seed.trim() ? { case: "seed", value: seed.trim() } : undefined }
              : undefined
          }
        >
          {info.options.map(({ id, values }) => (
            <Field
              label={named(id)}
              value={options[id] ?? values[0] ?? ""}
              choices={values}
              onChange={(value) => setOptions({ ...options, [id]: value })}
            />
          ))}
          <label class="field">
            <span>{say.seed}</span>
            <input value={seed} onInput={(event) => setSeed(event.currentTarget.value)} />
          </label>
          {seed && <small>{say.seedIsCasual}</small>}
        </SeatingForm>
      )}
      {showsHelp && variant && <Help variant={variant} onClose={() => setShowsHelp(false)} />}
    </section>
  );
}
