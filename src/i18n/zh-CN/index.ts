import type { Messages } from '../es';
import { account } from './account';
import { board } from './board';
import { card } from './card';
import { departureBoard } from './departure-board';
import { home } from './home';
import { lines } from './lines';
import { live } from './live';
import { map } from './map';
import { planner } from './planner';
import { premium } from './premium';
import { reminders } from './reminders';
import { ride } from './ride';
import { search } from './search';
import { settings } from './settings';
import { shell } from './shell';

export const zhCN: Messages = {
  ...shell,
  ...home,
  ...search,
  ...board,
  ...lines,
  ...map,
  ...planner,
  ...account,
  ...premium,
  ...card,
  ...ride,
  ...reminders,
  ...live,
  ...departureBoard,
  ...settings,
};
