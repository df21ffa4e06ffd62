import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Thing } from "../table/game";
import { words } from "../words";
import "./help.css";

/** Ignores case, accents and the width of characters. */
const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

function matches({ group, detail }: Thing, query: string) {
  const text = plain([group, detail.title, detail.kind, ...(detail.lines ?? [])].filter(Boolean).join(" "));
  return plain(query)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Things under their headings, with a search of their names and texts. */
export function CardList({ things, controlOf }: { things: Thing[]; controlOf?: (thing: Thing) => ComponentChildren }) {
  const [query, setQuery] = useState("");
  const found = things.filter((thing) => thing.group && matches(thing, query));
  return (
    <div class="card-list">
      <input
        type="search"
        aria-label={words().search}
        placeholder={words().search}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {[...new Set(found.map(({ group }) => group))].map((heading) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul>
            {found
              .filter(({ group }) => group === heading)
              .map((thing) => (
                <li key={thing.id} data-thing={thing.id}>
                  {thing.face && (
                    <div class="face" aria-hidden inert>
                      {thing.face()}
                    </div>
                  )}
                  <div class="text">
                    <h4>
                      {thing.detail.title} <small>{thing.detail.kind}</small>
                    </h4>
                    {thing.detail.lines?.map((line) => line && <p>{line}</p>)}
                  </div>
                  {controlOf?.(thing)}
                </li>
              ))}
          </ul>
        </section>
      ))}
      {!found.length && <p role="status">{words().nothingFound}</p>}
    </div>
  );
}
