// A page whose link says `embed=true` is bare, and fits the frame that it is in.

import { leaveKeysToSlides } from "../../stage/web/slides.js";

export const isEmbedded = new URLSearchParams(location.search).get("embed") === "true";
// A frame that is narrower than this, or needs smaller type, scrolls instead.
const [NARROWEST_PX, SMALLEST] = [800, 0.5];

export function fitToFrame(content) {
  if (!isEmbedded) return;
  document.documentElement.classList.add("embedded");
  leaveKeysToSlides();
  const scale = (by) => {
    // The margins take back the room that scaling leaves empty.
    Object.assign(content.style, {
      flex: "none",
      width: `${100 / by}%`,
      maxWidth: "none",
      scale: by,
    });
    content.style.transformOrigin = "0 0";
    content.style.margin = `0 ${100 - 100 / by}% ${content.offsetHeight * (by - 1)}px 0`;
    return content.offsetHeight * by <= innerHeight;
  };
  function fit() {
    let by = 1;
    while (!scale(by) && by > SMALLEST && innerWidth >= NARROWEST_PX) by -= 0.02;
    content.parentElement.style.overflow = scale(by) ? "hidden" : "";
    content.parentElement.style.height = scale(by) ? "100vh" : "";
  }
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(content);
  addEventListener("resize", fit);
}
