import type { ComponentChildren } from "preact";
import { language, LANGUAGES } from "../preferences";
import { hrefOf } from "../routes";
import { words } from "../words";
import { Glyph, type GlyphId } from "./Glyph";
import { Select } from "./Select";

/** Where a screen leads back to. */
export interface Exit {
  label: string;
  href: string;
}

interface Props {
  /** Without it the bar is the lobby's, which has nowhere to go back to. */
  title?: ComponentChildren;
  /** By default, the lobby. */
  exit?: Exit;
  children?: ComponentChildren;
}

export function TopBar({ title, exit = { label: words().lobby, href: hrefOf() }, children }: Props) {
  return (
    <header class="top-bar">
      {title !== undefined && (
        <a class="button bare tool" href={exit.href} aria-label={exit.label}>
          <Glyph id="back" />
          <span>{exit.label}</span>
        </a>
      )}
      <div class="title">{title ?? <strong>Turnkeeper</strong>}</div>
      {children ?? <LanguageMenu />}
    </header>
  );
}

export const LanguageMenu = () => (
  <Select
    label={words().language}
    value={language.value}
    choices={LANGUAGES}
    nameOf={(id) => ({ en: "English", ja: "日本語" })[id]}
    onChange={(id) => (language.value = id)}
  />
);

interface ToolProps {
  glyph: GlyphId;
  label: string;
  shortcut?: string;
  /** It is there only on a "wide" screen, or on a "narrow" one. */
  only?: "wide" | "narrow";
  title?: string;
  disabled?: boolean;
  /** A count of what is new behind it. */
  badge?: number;
  onClick: () => void;
}

/** A button of the top bar. On a narrow screen it shows only its glyph. */
export function Tool({ glyph, label, shortcut, only, badge, ...button }: ToolProps) {
  return (
    <button class="bare tool" data-only={only} aria-label={label} aria-keyshortcuts={shortcut} {...button}>
      <Glyph id={glyph} />
      <span>{label}</span>
      {!!badge && <b class="badge">{badge}</b>}
    </button>
  );
}
