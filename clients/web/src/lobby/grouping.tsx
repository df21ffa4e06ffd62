// A seating of one's own, made by putting together seats of the one that has the most.
import { Field } from "../controls/Select";
import type { Seat } from "../gen/turnkeeper/v1/referee_pb";
import type { Game } from "../table/game";
import { words } from "../words";

/** From a seat's id to the number of its player within its team. One that is not listed is the first player's. */
export type Grouping = Record<string, string>;

export function seatsOf(finest: Seat[], grouping: Grouping) {
  const playerOf = ({ id, team }: Seat) => `${team} ${grouping[id] ?? "1"}`;
  return [...new Set(finest.map(playerOf))].map((player) => ({
    countries: finest.filter((seat) => playerOf(seat) === player).flatMap(({ countries }) => countries),
  }));
}

interface Props {
  game: Game;
  finest: Seat[];
  grouping: Grouping;
  onChange: (grouping: Grouping) => void;
}

export function CustomSeats({ game, finest, grouping, onChange }: Props) {
  return (
    <>
      {finest.map((seat) => (
        <Field
          label={words().playerOf(game.seatName(seat))}
          value={grouping[seat.id] ?? "1"}
          choices={finest.filter(({ team }) => team === seat.team).map((_, place) => String(place + 1))}
          nameOf={(number) => `${game.teamName(seat.team)} ${number}`}
          onChange={(number) => onChange({ ...grouping, [seat.id]: number })}
        />
      ))}
    </>
  );
}
