import { useState } from "preact/hooks";
import { Link } from "../controls/Link";
import { Problem, useJob, useLoaded } from "../controls/loading";
import { Field } from "../controls/Select";
import { LanguageMenu, Tool, TopBar } from "../controls/TopBar";
import { Help } from "../help/Help";
import { host, once } from "../host/client";
import { sit } from "../host/seating";
import type { AtTable } from "../play/at-table";
import { NotifyButton } from "../play/Menu";
import { ownName } from "../preferences";
import { linkTo } from "../routes";
import { botNameOf, playerOf, titleOf } from "../session/names";
import { classes } from "../table/game";
import { words } from "../words";
import { Emblem } from "./Emblem";
import { NameInput } from "./NameInput";
import { usualLevelOf } from "./PlayerSelect";
import { clockName } from "./time-controls";

/** A table whose seats are not all taken. Those who were invited sit down here, and everyone sees them come. */
export function WaitingRoom({ session, variant }: AtTable) {
  const say = words();
  const job = useJob();
  const [showsHelp, setShowsHelp] = useState(false);
  const offer = useLoaded((signal) => host.getGames({}, once(signal)), []);
  const [chosenLevel, setChosenLevel] = useState<string>();
  const level = chosenLevel ?? (offer.value && usualLevelOf(offer.value));
  const { game } = variant;
  const { key } = session;
  const table = session.table.value;
  const isSeated = table.ownSeats.length > 0;
  const invited = key?.invite ? key : undefined;
  return (
    <div class="screen">
      <TopBar title="">
        <Tool glyph="help" label={say.help} onClick={() => setShowsHelp(true)} />
        <LanguageMenu />
      </TopBar>
      <main class="page waiting-room">
        <header>
          <Emblem game={variant.id} />
          <h1>{titleOf(table.setup)}</h1>
          <small>{clockName(table.timeControl)}</small>
          {table.casual && <small>{say.casual}</small>}
        </header>
        <Problem problem={session.fault.value} retry={() => session.followAgain()} />
        <Problem problem={job.problem || session.refusal.value} />
        <section class="sheet">
          <h2>{invited && !isSeated ? say.pickSeat : say.waitingForPlayers}</h2>
          {invited && !isSeated && (
            <NameInput label={say.yourName} value={ownName.value} onChange={(name) => (ownName.value = name)} />
          )}
          {!invited && !isSeated && <p>{say.needsInvitation}</p>}
          <ul class="seats" aria-label={say.seats}>
            {variant.seats.map((seat, place) => {
              const { device, bot } = table.seats[place] ?? {};
              const seatName = game.seatName(seat);
              const player = playerOf(table, variant, seat.id);
              return (
                <li class="field" key={seat.id} data-side={seat.team}>
                  <span>
                    {seatName} {seat.id !== seat.team && <small>{game.teamName(seat.team)}</small>}
                  </span>
                  <div class="chips-row">
                    {device ? (
                      <bdi>{player === seatName ? say.taken : player}</bdi>
                    ) : bot ? (
                      <span>{botNameOf(bot)}</span>
                    ) : invited && !isSeated ? (
                      <button
                        class="primary"
                        aria-label={say.sitAs(seatName)}
                        disabled={job.busy}
                        onClick={() =>
                          job.run((signal) => sit(invited, invited.invite, seat.id, ownName.value, signal))
                        }
                      >
                        {say.sit}
                      </button>
                    ) : (
                      !isSeated && <em>{say.free}</em>
                    )}
                    {isSeated && invited && !device && !bot && (
                      <button
                        disabled={job.busy}
                        onClick={() => job.run((signal) => sit(invited, invited.invite, seat.id, "", signal))}
                      >
                        {say.sitToo}
                      </button>
                    )}
                    {isSeated && !device && (
                      <button
                        disabled={!bot && !level}
                        onClick={() => session.setBot(seat.id, bot ? "" : (level ?? ""))}
                      >
                        {bot ? say.freeSeat : say.seatBot}
                      </button>
                    )}
                  </div>
                </li>
              );
            })}
          </ul>
          {isSeated && <Problem {...offer} />}
          {isSeated && offer.value && level && (
            <Field
              label={say.botToSeat}
              value={level}
              choices={offer.value.levels}
              nameOf={botNameOf}
              onChange={setChosenLevel}
            />
          )}
          {isSeated && (
            <div class="actions">
              <NotifyButton />
              {invited && <button onClick={() => session.leave()}>{say.leaveSeat}</button>}
            </div>
          )}
        </section>
        <section class={classes("sheet", isSeated && "invitation")}>
          {invited && (
            <>
              <h2>{say.sendLink}</h2>
              <Link label={say.invitationLink} url={linkTo("join", invited.invite)} scannable />
            </>
          )}
          <details>
            <summary>{say.inviteOnlookers}</summary>
            <p>{say.onlookersSee}</p>
            <Link label={say.onlookersLink} url={linkTo("table", session.tableId)} />
          </details>
        </section>
      </main>
      {showsHelp && <Help variant={variant} onClose={() => setShowsHelp(false)} />}
    </div>
  );
}
