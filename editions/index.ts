import { bilbao } from './bilbao';
import type { Edition } from './edition';

export const EDITIONS: readonly Edition[] = [bilbao];
export const DEFAULT_EDITION: Edition = bilbao;
