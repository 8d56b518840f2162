import { board } from './board';
import { shell } from './shell';

/** All that a stop's page says, and so all that the first chunk holds. */
export const firstTexts = { ...shell, ...board };
