import type { Moment } from '#store/trace/replay';

/** The debug page replays a trace in a frame, and hands it the moment to show on the frame's own element. */
export interface ReplayFrame extends HTMLIFrameElement {
  moment?: Moment;
}

export const MOMENT_EVENT = 'yallega:moment';

/** The element around this page, if it is that frame. Another site's frame cannot be seen from here. */
export const replayFrame = (): ReplayFrame | undefined =>
  frameElement && 'moment' in frameElement ? (frameElement as ReplayFrame) : undefined;
