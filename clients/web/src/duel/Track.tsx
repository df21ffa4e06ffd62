import { usePicker } from "../choosing/picker";
import type { DuelTrackSpace } from "../gen/turnkeeper/v1/duel_pb";
import { classes } from "../table/game";
import { Icon } from "./art/Icon";
import { Yield } from "./art/Yield";
import { SEATS } from "./catalog";
import { Zone } from "./pieces";
import { placeOnTrack, useTable, type Table } from "./table";
import { words } from "./words";

const tokenAt = ({ components, view }: Table, { position, militaryToken }: DuelTrackSpace) =>
  view.militaryTokens.includes(position) ? components.get("militaryTokens", militaryToken) : undefined;

/** The track is read as a whole. Its spaces are spots only while one of them is to be chosen. */
export function Track() {
  const table = useTable();
  const { view, news } = table;
  const picker = usePicker();
  const say = words();
  const { track } = table.components.catalog;
  const choosing = picker.offer.value.options.some(({ path }) => path[0]?.startsWith("track:"));
  const linesAt = (space: DuelTrackSpace) => [
    space.position === view.pawn && say.pawn,
    space.position === view.pawn && space.points > 0 && `${table.nameOf(space.leader)} ${say.points(space.points)}`,
    space.position === view.pantheon?.minerva && say.minerva,
    tokenAt(table, space)?.description,
  ];
  const whole = {
    title: say.track,
    lines: track.map((space) => {
      const facts = linesAt(space).filter(Boolean).join(say.comma);
      return facts && `${placeOnTrack(table, space.position)}${say.colon}${facts}`;
    }),
  };
  return (
    <Zone pane="table" icon="shield" title={say.military}>
      <div class={classes("track", choosing && "choosing")} {...(!choosing && picker.spot("track", whole))}>
        {track.map((space, index) => {
          const { position, points, capital } = space;
          const spot = `track:${position}`;
          const token = tokenAt(table, space);
          const inner = track[index - Math.sign(position)];
          return (
            <div
              key={position}
              class={classes(
                "step",
                capital && "capital",
                !view.agora && "bare-token",
                position === news.pawnWas && "left",
                news.of(spot),
              )}
              data-side={position ? SEATS[position < 0 ? 0 : 1] : undefined}
              style={{ "--heat": Math.min(points, 10) / 10 }}
              {...(choosing && picker.spot(spot, { title: placeOnTrack(table, position), lines: linesAt(space) }))}
            >
              {capital && <Icon id="capital" />}
              {position !== view.pawn && points > (inner?.points ?? 0) && <small>{points}</small>}
              {position === view.pantheon?.minerva && <Icon id="minerva" />}
              {token && <Yield item={token} />}
              {position === view.pawn && (
                <span class="pawn" style={{ "--from": (news.pawnWas ?? position) - position }}>
                  <Icon id="pawn" />
                </span>
              )}
            </div>
          );
        })}
      </div>
    </Zone>
  );
}
