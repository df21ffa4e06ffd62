import { useEffect, useState } from "preact/hooks";
import { Scroller } from "../controls/Scroller";
import { playerOf } from "../session/names";
import { words } from "../words";
import type { AtTable } from "./at-table";

const MOST_CHARACTERS = 500;

export function Chat({ session, variant, onRead }: AtTable & { onRead?: (lines: number) => void }) {
  const table = session.table.value;
  const lines = session.chat.value;
  const [draft, setDraft] = useState("");
  useEffect(() => onRead?.(lines.length), [lines]);
  const send = async (text: string) => {
    setDraft("");
    if (!(await session.say(text))) setDraft((newer) => newer || text);
  };
  return (
    <>
      <Scroller class="chat" label={words().chat}>
        <p class="small-print">{words().chatIsOpen}</p>
        {lines.map(({ seat, text }) => (
          <p data-side={variant.seats.find(({ id }) => id === seat)?.team}>
            <bdi class="speaker">{playerOf(table, variant, seat)}</bdi> <bdi>{text}</bdi>
          </p>
        ))}
      </Scroller>
      {table.ownSeats.length > 0 && (
        <form
          class="chat-form"
          onSubmit={(event) => {
            event.preventDefault();
            if (draft.trim()) void send(draft);
          }}
        >
          <input
            aria-label={words().message}
            placeholder={words().message}
            maxLength={MOST_CHARACTERS}
            value={draft}
            onInput={(event) => setDraft(event.currentTarget.value)}
          />
          <button>{words().send}</button>
        </form>
      )}
    </>
  );
}
