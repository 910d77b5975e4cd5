// Mounts the stage in Streamlit. Events wait in a numbered list until Python acknowledges them,
// because Streamlit keeps only the newest of several quick updates.

import { createStage } from "../stage/web/stage.js";

const mounts = new WeakMap();

export default function ({ data, parentElement, setStateValue }) {
  if (!mounts.has(parentElement)) {
    const mount = { pending: [] };
    mount.stage = createStage(parentElement, (event) => {
      mount.pending.push([++mount.sent, event]);
      mount.report({ session: mount.session, pending: mount.pending });
    });
    mounts.set(parentElement, mount);
  }
  const mount = mounts.get(parentElement);
  mount.report = (value) => setStateValue("events", value);
  if (mount.session !== data.session) {
    Object.assign(mount, { session: data.session, sent: data.received, pending: [] });
  }
  mount.pending = mount.pending.filter(([number]) => number > data.received);
  mount.stage.draw(JSON.parse(data.scene), mount.pending.length === 0);
  return () => {
    // Streamlit may also call this for a scene that a newer one overtook.
    if (parentElement.isConnected) return;
    mount.stage.remove();
    mounts.delete(parentElement);
  };
}
