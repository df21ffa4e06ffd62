import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Problem, useJob } from "../controls/loading";
import { Field, Segments } from "../controls/Select";
import type { Variant } from "../games";
import type { GetGamesResponse } from "../gen/turnkeeper/v1/table_pb";
import { openTable, type TableRequest } from "../host/seating";
import { opponent, ownName } from "../preferences";
import { go } from "../routes";
import type { Key } from "../storage/keys";
import { named, words } from "../words";
import { NameInput } from "./NameInput";
import { PlayerSelect, usualLevelOf } from "./PlayerSelect";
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
  /** The position in a review that the match goes on from, with the seat to play there. */
  review?: Key["review"] & { seat: string };
  /** More options. */
  children?: ComponentChildren;
}

/** Asks who sits where and with how much time, and makes the table. */
export function SeatingForm({ variant, offer, request, review, children }: Props) {
  const say = words();
  const { game, seats } = variant;
  const job = useJob();
  const [company, setCompany] = useState<(typeof COMPANIES)[number]>("against_bots");
  const [chosen, setChosen] = useState(new Map<string, string>());
  const [names, setNames] = useState(new Map<string, string>());
  const [covers, setCovers] = useState(true);
  const [clock, setClock] = useState("0");
  const [windowSeconds, setWindowSeconds] = useState(offer.windowSeconds);

  const own = seats.find(({ id }) => id === review?.seat) ?? seats[0];
  const isPartner = (seat: string) => seats.some(({ id, team }) => id === seat && team === own?.team);
  // A gentle opponent should not come with a weak partner.
  const botFor = (seat: string) => (isPartner(seat) ? offer.levels.at(-1) : usualLevelOf(offer)) ?? FRIEND;
  const othersAt = (seat: string) =>
    ({ against_bots: botFor(seat), with_friends: FRIEND, one_device: PERSON })[company];
  const playerOf = (seat: string) => chosen.get(seat) ?? (seat === own?.id ? PERSON : othersAt(seat));
  const seatsOf = (...players: string[]) => seats.map(({ id }) => id).filter((id) => players.includes(playerOf(id)));
  const people = seatsOf(PERSON);
  const invites = seatsOf(FRIEND).length > 0;
  const nameOf = (seat: string) => (seat === people[0] ? ownName.value : (names.get(seat) ?? ""));
  const rename = (seat: string, name: string) =>
    seat === people[0] ? (ownName.value = name) : setNames(new Map(names).set(seat, name));
  const start = async (signal: AbortSignal) => {
    const table = {
      ...request,
      bots: Object.fromEntries(seatsOf(...offer.bots).map((seat) => [seat, playerOf(seat)])),
      timeControl: CLOCKS[Number(clock)],
      windowSeconds,
    };
    const sitting = new Map(people.map((seat) => [seat, nameOf(seat)]));
    const tableId = await openTable(table, sitting, { covers, review }, signal);
    const team = seats.find(({ id }) => id === people[0])?.team;
    const rival = seats.find((seat) => team && seat.team !== team && offer.levels.includes(playerOf(seat.id)));
    if (rival) opponent.value = playerOf(rival.id);
    go("table", tableId);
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
              <PlayerSelect
                label={game.seatName(seat)}
                value={playerOf(seat.id)}
                offer={offer}
                people={[PERSON, FRIEND]}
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
      {seatsOf(...offer.levels).length > 0 && <small>{say.whichLevel}</small>}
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
