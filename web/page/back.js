// Makes the Back button do what Escape does. Away from home the page stands one
// step further on in the history, so that Back has somewhere to go within it.

import { signal } from "./events.js";

const AWAY = "away from home";

let atHome = true;
// Set while a step that the page itself asked for is under way.
let stepping = false;
// Set while the step further on is there to return to. Browsers skip a step that
// was added without a touch, so it is used again rather than added again.
let hasStep = false;

export function followScenes(scenes) {
  atHome = scenes.length <= 1;
  keepInStep();
}

function keepInStep() {
  const isAway = history.state === AWAY;
  if (stepping || isAway !== atHome) return;
  if (isAway || hasStep) {
    stepping = true;
    history.go(isAway ? -1 : 1);
  } else {
    history.pushState(AWAY, "");
  }
}

addEventListener("popstate", () => {
  // Following a link to a challenge comes here too, and ends the history.
  const wasBack = !stepping && history.state !== AWAY && !location.hash;
  hasStep = wasBack;
  stepping = false;
  if (wasBack && !atHome) {
    const dialog = document.querySelector("dialog[open]");
    if (dialog) dialog.close();
    else signal("escape");
  }
  keepInStep();
});
