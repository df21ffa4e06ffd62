import { effect } from "@preact/signals";
import { render } from "preact";
import "./base.css";
import "./fonts.css";
import { language } from "./preferences";
import { App } from "./screens/App";

effect(() => {
  document.documentElement.lang = language.value;
});
const show = () => render(<App />, document.body);
show();
// Back can restore a page just as it was left, with a hand on show and a match that has since gone on.
addEventListener("pagehide", () => render(null, document.body));
addEventListener("pageshow", ({ persisted }) => persisted && show());
