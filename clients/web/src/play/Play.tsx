import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { AllMoves, Choosing } from "../choosing/Choosing";
import { Dialog } from "../controls/Dialog";
import { Problem } from "../controls/loading";
import { Segments } from "../controls/Select";
import { Tool, TopBar } from "../controls/TopBar";
import { ProposalKind } from "../gen/turnkeeper/v1/table_pb";
import { Help } from "../help/Help";
import { Tip } from "../help/Tip";
import { Log } from "../log/Log";
import { pace, PACE_MILLISECONDS } from "../preferences";
import { exitToReview } from "../review/ReviewLink";
import { playerOf, titleOf } from "../session/names";
import { Cover } from "../table/Cover";
import { Frame } from "../table/Frame";
import { useScene } from "../table/scene";
import { words } from "../words";
import { fullNameOf, type AtTable } from "./at-table";
import { Chat } from "./Chat";
import { RunningClocks } from "./clocks";
import { Ending } from "./Ending";
import { Menu, type Sheet } from "./Menu";
import { Orders } from "./Orders";
import "./play.css";
import { Players, StandIns } from "./Players";
import { Prompt } from "./Prompt";
import { Proposals, Proposing } from "./proposals";
import { MoveSeats, Share } from "./sharing";

const PANELS = ["log", "chat"] as const;

export function Play(at: AtTable) {
  const { session, variant } = at;
  const { game } = variant;
  const { playback } = session;
  const say = words();
  const table = session.table.value;
  const { viewer, awaited, leaving } = session.sitting.value;
  const update = playback.update.value;
  const decision = session.decision.value;
  const playing = playback.playing.value;
  const outcome = playing.length ? undefined : update?.outcome;
  const scene = useScene(variant, viewer, playback.history.value, (seat) => playerOf(table, variant, seat));

  const [sheet, setSheet] = useState<Sheet>();
  const [panel, setPanel] = useState<(typeof PANELS)[number]>("log");
  const [isDrawerOpen, setDrawerOpen] = useState(false);
  const [chatRead, setChatRead] = useState(0);
  const close = () => setSheet(undefined);
  useLayoutEffect(() => setSheet(outcome && { id: "score" }), [outcome?.digest, awaited]);
  const unread = session.chat.value
    .slice(chatRead)
    .filter(({ seat }) => !table.ownSeats.some(({ id }) => id === seat)).length;

  // With no cover, a shared screen turns to the next player at once, and the last must still be able to undo.
  const undoer = table.ownSeats.find(
    ({ id, canTakeBack }) => canTakeBack && (!session.covers || id === (leaving || viewer)),
  )?.id;
  const undo = () => undoer && session.propose(undoer, ProposalKind.TAKE_BACK);
  const play = (moves: string[]) => {
    close();
    void session.play(moves);
  };

  // The board is by far the most to draw, so a clock, a line of chat or a dialog leaves it alone.
  const board = useMemo(() => {
    const prompt = <Prompt {...at} scene={scene} onScore={() => setSheet({ id: "score" })} />;
    return update?.view && { ...scene, view: update.view, viewer: update.viewer, decision, playing, prompt };
  }, [scene, update?.view, decision, playing]);
  const notices = (
    <>
      <Problem problem={session.fault.value} retry={() => session.followAgain()} />
      <Problem problem={session.refusal.value}>
        <button onClick={() => (session.refusal.value = "")}>{say.close}</button>
      </Problem>
      <Proposals {...at} />
      <StandIns {...at} />
      {table.rematchTableId && sheet?.id !== "score" && (
        <div class="notice" role="status">
          <p>{say.rematchOffered}</p>
          <button onClick={() => setSheet({ id: "score" })}>{say.more}</button>
        </div>
      )}
      {session.ownSeat.value && !playback.behind.value && !update?.outcome && (
        <Tip
          variant={variant}
          decision={decision}
          news={scene.news}
          onMore={(topic) => setSheet({ id: "help", topic })}
        />
      )}
    </>
  );
  return (
    <Choosing game={game} decision={decision} hint={session.hint.value?.move} onPlay={play}>
      <div
        class="screen"
        style={{ "--pace": `${PACE_MILLISECONDS[pace.value]}ms` }}
        data-table={table.tableId}
        data-settled={session.settled}
      >
        <TopBar
          title={table.timeControl ? <RunningClocks {...at} /> : <h1>{titleOf(table.setup)}</h1>}
          exit={exitToReview(session.key?.review)}
        >
          {table.casual && table.ownSeats.length > 0 && (
            <Tool
              glyph="hint"
              label={say.hint}
              shortcut="H"
              only="wide"
              disabled={!decision}
              onClick={() => void session.askForHint()}
            />
          )}
          {table.ownSeats.length > 0 && (
            <>
              <Tool
                glyph="list"
                label={say.allMoves}
                shortcut="M"
                only="wide"
                disabled={!decision}
                onClick={() => setSheet({ id: "moves" })}
              />
              <Tool
                glyph="undo"
                label={undoer && undoer !== viewer ? say.undoAs(scene.nameOf(undoer)) : say.undo}
                shortcut="U"
                title={say.undoWhen}
                disabled={!undoer || !!awaited}
                onClick={undo}
              />
            </>
          )}
          <Tool
            glyph="talk"
            label={say.sidePanel}
            only="narrow"
            badge={unread}
            onClick={() => {
              if (unread) setPanel("chat");
              else if (isDrawerOpen) setPanel("log");
              setDrawerOpen(!isDrawerOpen);
            }}
          />
          <Tool glyph="help" label={say.help} shortcut="?" onClick={() => setSheet({ id: "help" })} />
          <Tool glyph="menu" label={say.menu} onClick={() => setSheet({ id: "menu" })} />
        </TopBar>
        <Frame
          game={game}
          table={board}
          notices={notices}
          isOwnMove={!!decision}
          isDrawerOpen={isDrawerOpen}
          onCloseDrawer={() => {
            setDrawerOpen(false);
            setPanel("log");
          }}
        >
          <Players {...at} />
          <Segments
            label={say.sidePanel}
            value={panel}
            choices={PANELS}
            nameOf={(id) => (id === "log" ? say.log : unread ? `${say.chat} (${unread})` : say.chat)}
            onChange={setPanel}
          />
          {panel === "log" ? <Log {...scene} /> : <Chat {...at} onRead={setChatRead} />}
        </Frame>
      </div>
      {awaited && (
        <Cover
          key={awaited}
          player={fullNameOf(at, awaited)}
          onLift={() => session.uncover()}
          takeBack={undoer ? { player: scene.nameOf(undoer), onClick: undo } : undefined}
        />
      )}
      {sheet?.id === "menu" && <Menu {...at} onOpen={setSheet} />}
      {sheet?.id === "moves" && decision && (
        <Dialog title={decision.prompt} onClose={close}>
          <AllMoves decision={decision} />
        </Dialog>
      )}
      {sheet?.id === "help" && <Help variant={variant} topic={sheet.topic} onClose={close} />}
      {sheet?.id === "orders" && <Orders {...at} seat={sheet.seat} onClose={close} />}
      {sheet?.id === "propose" && <Proposing {...at} {...sheet} onClose={close} />}
      {sheet?.id === "share" && <Share {...at} onClose={close} />}
      {sheet?.id === "moveSeats" && <MoveSeats {...at} onClose={close} />}
      {sheet?.id === "score" && outcome && <Ending {...at} scene={scene} outcome={outcome} onClose={close} />}
    </Choosing>
  );
}
