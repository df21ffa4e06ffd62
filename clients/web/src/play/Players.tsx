import { Deliberate } from "../controls/deliberate";
import { TablePhase, type TableSeat } from "../gen/turnkeeper/v1/table_pb";
import { playerOf, seatNameOf, strengthOf } from "../session/names";
import { classes } from "../table/game";
import { words } from "../words";
import { fullNameOf, type AtTable } from "./at-table";
import { Clock, useSecondsUntil } from "./clocks";

export const STAND_IN = "search";

export function Players({ session, variant }: AtTable) {
  const table = session.table.value;
  const awaited = session.playback.update.value?.waitingFor ?? [];
  const mayTurn = table.phase === TablePhase.PLAYING && !table.ownSeats.some(({ mustDecide }) => mustDecide);
  return (
    <ul class="players" aria-label={words().players}>
      {table.seats.map((seat) => {
        const [player, place] = [playerOf(table, variant, seat.id), seatNameOf(variant, seat.id)];
        const isOwnOther = seat.id !== session.viewer.value && table.ownSeats.some(({ id }) => id === seat.id);
        const { team, countries = [] } = variant.seats.find(({ id }) => id === seat.id) ?? {};
        return (
          <li
            key={seat.id}
            class={classes(awaited.includes(seat.id) && "awaited")}
            data-side={countries.length === 1 ? countries[0] : team}
          >
            <span>
              <bdi>{player}</bdi> {player !== place && <small>{place}</small>}
              {seat.bot && <small> · {seat.device ? words().botStandsIn : strengthOf(seat.bot)}</small>}
            </span>
            {isOwnOther && mayTurn && <button onClick={() => session.turnTo(seat.id)}>{words().look}</button>}
            {table.timeControl && seat.device > 0 && <Clock session={session} seat={seat} />}
          </li>
        );
      })}
      {!table.ownSeats.length && <li class="looking-on">{words().lookingOn}</li>}
    </ul>
  );
}

/** Notices of the seats that a bot could take over, and of those that this device could take back from one. */
export function StandIns(at: AtTable) {
  const { session } = at;
  const { seats, ownSeats, phase } = session.table.value;
  if (phase !== TablePhase.PLAYING || !ownSeats.length) return null;
  return (
    <>
      {seats.map((seat) =>
        ownSeats.some(({ id }) => id === seat.id)
          ? seat.bot && (
              <div key={seat.id} class="notice" role="status">
                <p>{words().botPlays(seatNameOf(at.variant, seat.id))}</p>
                <button class="primary" onClick={() => session.setBot(seat.id, "")}>
                  {words().takeSeatBack}
                </button>
              </div>
            )
          : seat.abandonedAt > 0 && <Abandoned key={seat.id} {...at} seat={seat} />,
      )}
    </>
  );
}

function Abandoned({ seat, ...at }: AtTable & { seat: TableSeat }) {
  if (useSecondsUntil(at.session, seat.abandonedAt)) return null;
  return (
    <div class="notice" role="status">
      <p>{words().abandoned(fullNameOf(at, seat.id))}</p>
      <Deliberate onClick={() => at.session.setBot(seat.id, STAND_IN)}>{words().letBotStandIn}</Deliberate>
    </div>
  );
}
