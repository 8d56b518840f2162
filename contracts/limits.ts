/** How many stops' boards one answer holds. */
export const MOST_STOPS = 20;
