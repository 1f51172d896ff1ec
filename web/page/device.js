// The state of the device and of the page, and its changes.

import { signal, tell } from "./events.js";
import { followHistory } from "./history.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const touch = matchMedia("(pointer: coarse)");

export const appearance = () => ({ dark: dark.matches, reducedMotion: reducedMotion.matches });
export const hasTouch = () => touch.matches;
export const secondsEast = () => -60 * new Date().getTimezoneOffset();

export function millisUntilTomorrow() {
  const now = new Date();
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1) - now;
}

export function vibrate(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

export function listen() {
  for (const query of [dark, reducedMotion]) {
    query.addEventListener("change", () => signal("appearance-changed"));
  }
  followSafeArea();
  followHistory();

  document.addEventListener("visibilitychange", () => tell(document.hidden ? "hide" : "show"));
  addEventListener("pagehide", () => tell("close"));
  // A page that Back has revived has already given up its save.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

function followSafeArea() {
  const area = document.getElementById("safe-area");
  const measure = () => {
    const style = getComputedStyle(area);
    tell("insets", Object.fromEntries(["top", "right", "bottom", "left"].map((side) => [side, parseFloat(style[side])])));
  };
  new ResizeObserver(measure).observe(area);
  // Turning right round moves the notch and changes no size.
  screen.orientation?.addEventListener("change", () => requestAnimationFrame(measure));
}
