// The ways to move the camera by hand: buttons, dragging, pinching, the wheel and the arrow keys.

import { iconButton } from "../lib/widgets.js";
import { centre, distance } from "./geometry.js";

const ZOOM = 1.4;
const TAP_PIXELS = 6;
const ARROWS = { ArrowLeft: [60, 0], ArrowRight: [-60, 0], ArrowUp: [0, 60], ArrowDown: [0, -60] };

export function cameraButtons(camera, t) {
  const isFollowing = camera.mode === "follow";
  const buttons = [
    iconButton(t("Zoom in"), "plus", () => camera.nudge(0, 0, ZOOM)),
    iconButton(t("Zoom out"), "minus", () => camera.nudge(0, 0, 1 / ZOOM)),
    isFollowing
      ? iconButton(t("Whole board"), "whole", () => camera.setMode("whole"))
      : iconButton(t("Follow the action"), "follow", () => camera.setMode("follow")),
  ];
  const onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    camera.nudge(...ARROWS[event.key]);
  };
  return { buttons, onkeydown };
}

export function listenForGestures(element, camera) {
  const on = (type, listener) => {
    const ifSteerable = (event) => camera.isSteerable && listener(event);
    element.addEventListener(type, ifSteerable, { passive: false });
  };
  listenForDrags(element, camera, on);
  // The plain wheel is left to the page around the table.
  on("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    const notches = Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 50, 1);
    camera.nudge(0, 0, ZOOM ** -notches);
  });
}

function listenForDrags(element, camera, on) {
  const fingers = new Map();
  const spread = (points) => (points.length > 1 && distance(points[0], points[1])) || 1;
  on("pointerdown", ({ pointerId, x, y }) => fingers.set(pointerId, [x, y]));
  on("pointermove", ({ pointerId, x, y }) => {
    if (!fingers.has(pointerId)) return;
    // Capturing the pointer takes the click from the cell under it, so a tap is left alone.
    if (!element.hasPointerCapture(pointerId)) {
      if (distance(fingers.get(pointerId), [x, y]) < TAP_PIXELS) return;
      element.setPointerCapture(pointerId);
    }
    const before = [...fingers.values()];
    const after = [...fingers.set(pointerId, [x, y]).values()];
    const [from, to] = [centre(before), centre(after)];
    camera.nudge(to[0] - from[0], to[1] - from[1], spread(after) / spread(before));
  });
  for (const type of ["pointerup", "pointercancel", "pointerleave"]) {
    element.addEventListener(type, ({ pointerId }) => fingers.delete(pointerId));
  }
}
