import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choosing } from "../choosing/Choosing";
import { Glyph, type GlyphId } from "../controls/Glyph";
import { Problem } from "../controls/loading";
import { LanguageMenu, Tool, TopBar, type Exit } from "../controls/TopBar";
import type { Variant } from "../games";
import type { Decision } from "../gen/turnkeeper/v1/referee_pb";
import { Help } from "../help/Help";
import { Frame } from "../table/Frame";
import { words } from "../words";
import type { Steps } from "./steps";

interface Props {
  title: string;
  exit?: Exit;
  variant: Variant;
  steps: Steps;
  prompt: ComponentChildren;
  /** Moves to point out on the board, with the ids of the one that was made and of a better one. */
  marked?: { decision: Decision; played: string; better: string };
  notices?: ComponentChildren;
  /** The side panel. */
  children: ComponentChildren;
}

/** The table at one step of a record. Everything on it can be read, and nothing played. */
export function RecordTable({ title, exit, variant, steps, prompt, marked, notices, children }: Props) {
  const say = words();
  const { game } = variant;
  const { update, scene, trouble } = steps;
  const [sheet, setSheet] = useState<"help" | "drawer">();
  const close = () => setSheet(undefined);
  const decision = marked?.decision;
  return (
    <Choosing game={game} hint={marked?.better} played={marked?.played}>
      <div class="screen">
        <TopBar title={<h1>{title}</h1>} exit={exit}>
          <Tool
            glyph="talk"
            label={say.sidePanel}
            only="narrow"
            onClick={() => setSheet(sheet ? undefined : "drawer")}
          />
          <Tool glyph="help" label={say.help} shortcut="?" onClick={() => setSheet("help")} />
          <LanguageMenu />
        </TopBar>
        <Frame
          game={game}
          table={update?.view && { ...scene, view: update.view, viewer: update.viewer, decision, playing: [], prompt }}
          notices={
            <>
              <Problem {...trouble} />
              {notices}
            </>
          }
          isDrawerOpen={sheet === "drawer"}
          onCloseDrawer={close}
        >
          {children}
        </Frame>
      </div>
      {sheet === "help" && <Help variant={variant} onClose={close} />}
    </Choosing>
  );
}

interface JumpProps {
  label: string;
  shortcut: string;
  /** Without it there is nowhere to go. */
  onClick: (() => void) | undefined;
  glyph: GlyphId;
  children?: ComponentChildren;
}

/** A button that goes to another step. It keeps the focus when it has come to the end. */
export function Jump({ glyph, label, shortcut, onClick, children }: JumpProps) {
  return (
    <button aria-label={label} title={label} aria-keyshortcuts={shortcut} aria-disabled={!onClick} onClick={onClick}>
      <Glyph id={glyph} />
      {children}
    </button>
  );
}
