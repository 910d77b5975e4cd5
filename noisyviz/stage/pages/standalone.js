// Mounts the stage in a page of its own. `standalone.py` says which scenes it holds.

import { leaveKeysToSlides } from "../web/slides.js";
import { createStage } from "../web/stage.js";

const scenes = JSON.parse(document.getElementById("data").textContent);
let [isRevealed, isNarrow] = [false, false];
const stage = createStage(document.querySelector("main"), (event) => {
  if (event.type === "resize") isNarrow = event.narrow;
  else if (event.type === "reveal") isRevealed = !isRevealed;
  else return;
  stage.draw(scenes[Number(isRevealed)][Number(isNarrow)], false);
});
stage.draw(scenes[0][0], true);
leaveKeysToSlides();
