/** The longest that systems wait for a second tap. */
const DOUBLE_TAP_MS = 500;
/** How far a finger strays between the two. A mouse that strays is still counted by the system, in `detail`. */
const SLOP_PIXELS = { touch: 40, mouse: 0 };

let lastTap: { at: number; x: number; y: number; slop: number } | undefined;
let isCovered = false;

/** Call when a dialog opens or closes: the second half of a double tap would land on something that was not aimed at. */
export function ignoreSecondTap(): void {
  isCovered = true;
}

function filter(event: MouseEvent): void {
  // A key's click has no count, and no place.
  if (event.detail === 0) return;
  const { timeStamp: at, clientX: x, clientY: y } = event;
  const isSecond =
    lastTap && at - lastTap.at < DOUBLE_TAP_MS && Math.hypot(x - lastTap.x, y - lastTap.y) <= lastTap.slop;
  if (isCovered && (event.detail > 1 || isSecond)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.type === 'click') {
    lastTap = { at, x, y, slop: SLOP_PIXELS[(event as PointerEvent).pointerType === 'touch' ? 'touch' : 'mouse'] };
    isCovered = false;
  }
}

export function forgetTap(): void {
  lastTap = undefined;
}

export function watchForDoubleTaps(): void {
  for (const type of ['mousedown', 'click', 'dblclick'] as const) addEventListener(type, filter, true);
  // Whoever closed the dialog meanwhile, by a key, means the next tap.
  addEventListener('keydown', forgetTap, true);
}
