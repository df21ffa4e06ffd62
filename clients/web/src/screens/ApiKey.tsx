import { useState } from "preact/hooks";
import { setApiKey } from "../host/referee";
import { Dialog } from "../table/Dialog";
import { words } from "../words";

/** A page that came by plain HTTP from another machine sends the key only if its user agrees to that. */
export function ApiKey() {
  const [key, setKey] = useState("");
  const [maySend, setMaySend] = useState(isSecureContext);
  return (
    <Dialog title={words().apiKey} onClose={() => setApiKey(maySend ? key : "")}>
      <form method="dialog" class="actions">
        <input type="password" aria-label={words().apiKey} onInput={(event) => setKey(event.currentTarget.value)} />
        {!isSecureContext && (
          <label>
            <input type="checkbox" required onChange={(event) => setMaySend(event.currentTarget.checked)} />{" "}
            {words().keyInClear}
          </label>
        )}
        <button class="primary">{words().ok}</button>
      </form>
    </Dialog>
  );
}
