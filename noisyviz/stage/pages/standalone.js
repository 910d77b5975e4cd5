// Mounts the stage in a page of its own. It holds a scene for a wide screen and for a narrow one.

import { createStage } from "../web/stage.js";

const scenes = JSON.parse(document.getElementById("data").textContent);
const stage = createStage(document.querySelector("main"), (event) => {
  if (event.type === "resize") stage.draw(scenes[Number(event.narrow)], false);
});
stage.draw(scenes[0], true);
