import { effect } from "@preact/signals";
import { render } from "preact";
import "./base.css";
import "./controls/controls.css";
import "./fonts.css";
import { App } from "./App";
import { language } from "./preferences";
import { keptTables } from "./storage/keys";
import { browserShelf } from "./storage/shelf";

effect(() => {
  document.documentElement.lang = language.value;
});
const show = () => render(<App />, document.body);
show();
// Back can restore a page just as it was left, with a hand on show and a match that has since gone on.
addEventListener("pagehide", () => render(null, document.body));
addEventListener("pageshow", ({ persisted }) => persisted && show());
// Without storage the seats' tokens go with the page, so the browser asks first.
addEventListener(
  "beforeunload",
  (event) => browserShelf.refused.value && keptTables().length && event.preventDefault(),
);
