import { place } from './places.js';

const DOUBLE_TAP_MS = 450;
const SAME_SPOT_PX = 30;

/** What is on screen, apart from the moves on one board. */
function shown(): string {
  const { key, screen } = place.peek();
  return [key, screen?.board?.id, screen?.projector?.phase].join();
}

/** The second tap of a double tap was meant for the screen that the first one has just replaced. */
export function ignoreDoubleTaps(): void {
  let last = { at: -Infinity, x: 0, y: 0, screen: '' };
  function onClick(event: MouseEvent): void {
    const { timeStamp: at, clientX: x, clientY: y, detail } = event;
    const isSecondTap = detail > 0 && at - last.at < DOUBLE_TAP_MS && Math.hypot(x - last.x, y - last.y) < SAME_SPOT_PX;
    if (isSecondTap && shown() !== last.screen) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { at, x, y, screen: shown() };
  }
  addEventListener('click', onClick, { capture: true });
}
