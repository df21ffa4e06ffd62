import { Mention } from "../choosing/Choosing";
import type { Narrator } from "./narrator";

/** A text of the server's, in which the things with these ids can be looked up. */
export function Told({ narrator, text, ids }: { narrator: Narrator; text: string; ids: string[] }) {
  return (
    <>{narrator.phrase(text, ids).map((piece) => (typeof piece === "string" ? piece : <Mention thing={piece} />))}</>
  );
}
