import { Dialog } from "../controls/Dialog";
import { Problem, useJob } from "../controls/loading";
import { Field } from "../controls/Select";
import { LanguageMenu } from "../controls/TopBar";
import { ProposalKind, TablePhase } from "../gen/turnkeeper/v1/table_pb";
import { download, recordOfTable } from "../host/records";
import { pace, PACES, tips } from "../preferences";
import { go } from "../routes";
import { allowNotifications, notifications } from "../session/attention";
import { words } from "../words";
import type { AtTable } from "./at-table";
import { STAND_IN } from "./Players";

/** The dialog that is open over the table. One that acts for a seat names it, so that it cannot change sides. */
export type Sheet =
  | { id: "menu" | "moves" | "share" | "moveSeats" | "score" }
  | { id: "help"; topic?: string }
  | { id: "orders"; seat: string }
  | { id: "propose"; seat: string; kind: ProposalKind };

export function Menu({ session, variant, onOpen }: AtTable & { onOpen: (sheet: Sheet | undefined) => void }) {
  const say = words();
  const job = useJob();
  const { tableId, phase, casual, seats, ownSeats } = session.table.value;
  const from = session.key?.review;
  const isSeated = ownSeats.length > 0;
  const own =
    phase === TablePhase.PLAYING ? variant.seats.find(({ id }) => id === session.ownSeat.value?.id) : undefined;
  const hasRecord = phase === TablePhase.OVER || (casual && isSeated);
  const hasOpponent = variant.seats.some(({ team }, place) => team !== own?.team && seats[place]?.device);
  const item = (label: string, sheet?: Sheet, act?: () => unknown) => (
    <button
      onClick={() => {
        onOpen(sheet);
        act?.();
      }}
    >
      {label}
    </button>
  );
  return (
    <Dialog title={say.menu} onClose={() => onOpen(undefined)}>
      <Problem problem={job.problem} />
      <div class="menu">
        {session.decision.value && item(say.allMoves, { id: "moves" })}
        {session.decision.value && casual && item(say.hint, undefined, () => session.askForHint())}
        {own && variant.reactionsOf(own).length > 0 && item(say.orders, { id: "orders", seat: own.id })}
        {item(say.inviteOnlookers, { id: "share" })}
        {isSeated && item(say.moveSeat, { id: "moveSeats" })}
        {isSeated && <NotifyButton />}
        {hasRecord && (
          <>
            <button onClick={() => job.run(async (signal) => download(await recordOfTable(tableId, signal)))}>
              {say.save}
            </button>
            {item(say.stepThrough, undefined, () => go("replay", tableId))}
            {item(say.review, undefined, () => go("review", tableId))}
          </>
        )}
        {from && item(say.backToReview, undefined, () => go("review", from.source, from.step))}
        {own && (
          <>
            {item(say.letBotPlay, undefined, () => session.setBot(own.id, STAND_IN))}
            {hasOpponent && item(say.offerDraw, { id: "propose", seat: own.id, kind: ProposalKind.DRAW })}
            {item(say.resign, { id: "propose", seat: own.id, kind: ProposalKind.RESIGN })}
          </>
        )}
      </div>
      <Field label={say.pace} value={pace.value} choices={PACES} onChange={(id) => (pace.value = id)} />
      <Field label={say.tips} value={tips.value} choices={["on", "off"]} onChange={(id) => (tips.value = id)} />
      <div class="field">
        <span>{say.language}</span>
        <LanguageMenu />
      </div>
    </Dialog>
  );
}

export const NotifyButton = () =>
  notifications.value === "default" && <button onClick={() => void allowNotifications()}>{words().notifyMe}</button>;
