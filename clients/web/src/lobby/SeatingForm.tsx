import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problem, useJob } from "../controls/loading";
import { Field, Segments, Select } from "../controls/Select";
import type { Variant } from "../games";
import type { GetGamesResponse } from "../gen/turnkeeper/v1/table_pb";
import { openTable, type TableRequest } from "../host/seating";
import { ownName } from "../preferences";
import { go } from "../routes";
import { named, words } from "../words";
import { NameInput } from "./NameInput";
import { CLOCKS, clockName } from "./time-controls";

/** Someone at this device. */
export const PERSON = "person";
/** Someone who will be sent the link. */
const FRIEND = "friend";
const COMPANIES = ["against_bots", "with_friends", "one_device"] as const;
const WINDOW_SECONDS = [2, 3, 5, 10, 20];

interface Props {
  variant: Variant;
  offer: GetGamesResponse;
  /** What the table begins with. Nothing while the seats on show are not yet those of that setup. */
  request: TableRequest | undefined;
  /** More options. */
  children?: ComponentChildren;
}

/** Asks who sits where and with how much time, and makes the table. */
export function SeatingForm({ variant, offer, request, children }: Props) {
  const say = words();
  const { game, seats } = variant;
  const job = useJob();
  const [company, setCompany] = useState<(typeof COMPANIES)[number]>("against_bots");
  const [chosen, setChosen] = useState(new Map<string, string>());
  const [names, setNames] = useState(new Map<string, string>());
  const [covers, setCovers] = useState(true);
  const [clock, setClock] = useState("0");
  const [windowSeconds, setWindowSeconds] = useState(offer.windowSeconds);

  const bots = offer.bots.toReversed();
  const others = { against_bots: bots[0] ?? FRIEND, with_friends: FRIEND, one_device: PERSON }[company];
  const playerOf = (seat: string) => chosen.get(seat) ?? (seat === seats[0]?.id ? PERSON : others);
  const seatsOf = (...players: string[]) => seats.map(({ id }) => id).filter((id) => players.includes(playerOf(id)));
  const people = seatsOf(PERSON);
  const invites = seatsOf(FRIEND).length > 0;
  const nameOf = (seat: string) => (seat === people[0] ? ownName.value : (names.get(seat) ?? ""));
  const rename = (seat: string, name: string) =>
    seat === people[0] ? (ownName.value = name) : setNames(new Map(names).set(seat, name));
  const start = async (signal: AbortSignal) => {
    const table = {
      ...request,
      bots: Object.fromEntries(seatsOf(...bots).map((seat) => [seat, playerOf(seat)])),
      timeControl: CLOCKS[Number(clock)],
      windowSeconds,
    };
    go("table", await openTable(table, new Map(people.map((seat) => [seat, nameOf(seat)])), covers, signal));
  };
  return (
    <>
      <Segments
        label={say.company}
        value={company}
        choices={COMPANIES}
        onChange={(id) => {
          setCompany(id);
          setChosen(new Map());
        }}
      />
      <ul class="seats" aria-label={say.seats}>
        {seats.map((seat) => (
          <li class="field" key={seat.id} data-side={seat.team}>
            <span>
              {game.seatName(seat)} {seat.id !== seat.team && <small>{game.teamName(seat.team)}</small>}
            </span>
            <div class="chips-row">
              <Select
                label={game.seatName(seat)}
                value={playerOf(seat.id)}
                choices={[PERSON, FRIEND, ...bots]}
                onChange={(player) => setChosen(new Map(chosen).set(seat.id, player))}
              />
              {people.includes(seat.id) && (
                <NameInput
                  label={people.length > 1 ? say.nameAt(game.seatName(seat)) : say.yourName}
                  value={nameOf(seat.id)}
                  onChange={(name) => rename(seat.id, name)}
                />
              )}
            </div>
          </li>
        ))}
      </ul>
      {people.length > 1 && (
        <label class="check">
          <input type="checkbox" checked={covers} onChange={() => setCovers(!covers)} /> {say.covered}
        </label>
      )}
      <Field
        label={say.clock}
        value={clock}
        choices={Object.keys(CLOCKS)}
        nameOf={(place) => clockName(CLOCKS[Number(place)])}
        onChange={setClock}
      />
      {(children ?? invites) && (
        <details>
          <summary>{named("more_options")}</summary>
          {children}
          {invites && seats.some((seat) => variant.reactionsOf(seat).length) && (
            <Field
              label={say.window}
              value={String(windowSeconds)}
              choices={[...new Set([...WINDOW_SECONDS, offer.windowSeconds])].map(String)}
              nameOf={(seconds) => say.seconds(Number(seconds))}
              onChange={(seconds) => setWindowSeconds(Number(seconds))}
            />
          )}
        </details>
      )}
      <Problem problem={job.problem} />
      <button class="primary large start" disabled={job.busy || !request} onClick={() => job.run(start)}>
        {invites ? say.invite : say.start}
      </button>
    </>
  );
}
