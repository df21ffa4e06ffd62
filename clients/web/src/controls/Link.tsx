import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { words } from "../words";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** An address to send to someone: to copy, or with `scannable` to read with a phone's camera. */
export function Link({ label, url, scannable }: { label: string; url: string; scannable?: boolean }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState(false);
  const isLocal = LOOPBACK.test(location.hostname);
  const copy = () => {
    field.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is withheld on plain HTTP.
    setCopied(document.execCommand("copy"));
  };
  return (
    <div class="link">
      <div>
        <textarea ref={field} aria-label={label} readOnly value={url} onFocus={() => field.current?.select()} />
        <button class={scannable ? "primary" : undefined} onClick={copy}>
          {copied ? words().copied : words().copy}
        </button>
        {isLocal && scannable && <small>{words().onlyHere}</small>}
      </div>
      {scannable && !isLocal && <Code url={url} />}
    </div>
  );
}

function Code({ url }: { url: string }) {
  const { data, size } = encode(url, { border: 3 });
  const dots = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words().scan}>
      <path d={dots.join("")} />
    </svg>
  );
}
