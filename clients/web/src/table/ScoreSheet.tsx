import type { ComponentChildren } from "preact";
import { Dialog } from "../controls/Dialog";
import type { Outcome } from "../gen/turnkeeper/v1/referee_pb";
import { words } from "../words";
import type { Game } from "./game";
import { LastMove } from "./LastMove";
import type { Scene } from "./scene";

interface Props {
  game: Game;
  scene: Scene;
  outcome: Outcome;
}

/** A team of one goes by its player's name. */
export function teamOf(game: Game, { seats, nameOf }: Pick<Scene, "seats" | "nameOf">, team: string) {
  const [first, second] = seats.filter((seat) => seat.team === team);
  return first && !second && !first.countries.length ? nameOf(first.id) : game.teamName(team);
}

/** Who won, and how. */
export function verdictOf({ game, scene, outcome }: Props): string {
  const say = words();
  const team = scene.seats.find((seat) => outcome.winners.includes(seat.id))?.team;
  const how = say.endings[outcome.reason] ?? game.termName("ending", outcome.reason);
  if (!team) return say.noWinner(how);
  const winner = teamOf(game, scene, team);
  return winner === say.you ? say.youWon(how) : say.won(winner, how);
}

export function ScoreSheet({
  onClose,
  children,
  ...props
}: Props & { onClose: () => void; children?: ComponentChildren }) {
  const { game, scene, outcome } = props;
  const { scores } = outcome;
  // A row in which nobody scored may be one of an expansion that is not in play.
  const categories = new Set(
    scores.flatMap((score) => score.categories.flatMap(({ id, points }) => (points ? id : []))),
  );
  return (
    <Dialog title={verdictOf(props)} class="result" onClose={onClose}>
      <LastMove scene={scene} after={scene.history.length - 1} plain />
      <table class="score-sheet">
        <thead>
          <tr>
            <td />
            {scores.map(({ team }) => (
              <th scope="col" data-side={team}>
                {teamOf(game, scene, team)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...categories].map((category) => (
            <tr>
              <th scope="row">{game.termName("score", category)}</th>
              {scores.map((score) => (
                <td>{score.categories.find(({ id }) => id === category)?.points ?? 0}</td>
              ))}
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{words().total}</th>
            {scores.map(({ total }) => (
              <td>{total}</td>
            ))}
          </tr>
        </tfoot>
      </table>
      {children}
      <p class="small-print">
        {outcome.practice && `${words().practice} · `}
        {words().digest}: {outcome.digest}
      </p>
    </Dialog>
  );
}
