import { dropRepeatedClicks, useQuiet } from "../controls/deliberate";
import { Dialog } from "../controls/Dialog";
import { hrefOf } from "../routes";
import { words } from "../words";

const QUIET_MILLISECONDS = 1000;

interface Props {
  player: string;
  onLift: () => void;
  /** For the one who is passing the device on. It is gone once the cover is lifted. */
  takeBack: { player: string; onClick: () => void } | undefined;
}

/**
 * Stands between two people's turns. Nothing that the last player is still doing may lift it, so it cannot be dismissed,
 * its button does not have the focus, and the button works only once no key or finger has been down for a while.
 */
export function Cover({ player, onLift, takeBack }: Props) {
  const ready = useQuiet(QUIET_MILLISECONDS);
  const lift = () => {
    if (!ready) return;
    dropRepeatedClicks();
    onLift();
  };
  return (
    <Dialog title={words().passTo(player)}>
      <div class="actions">
        <button class="primary large" aria-disabled={!ready} onClick={lift}>
          {words().uncover}
        </button>
      </div>
      <p class="small-print cover-keys">{words().uncoverByKeys}</p>
      <div class="actions">
        <a
          class="button bare"
          href={hrefOf()}
          aria-disabled={!ready}
          onClick={ready ? undefined : (event) => event.preventDefault()}
        >
          {words().lobby}
        </a>
        {takeBack && (
          <button aria-disabled={!ready} onClick={() => ready && takeBack.onClick()}>
            {words().undoAs(takeBack.player)}
          </button>
        )}
      </div>
    </Dialog>
  );
}
