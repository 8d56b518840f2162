import { barcelona } from './barcelona';
import { bilbao } from './bilbao';
import type { Edition } from './edition';
import { madrid, madridBus, madridCercanias, madridTransportCard } from './madrid';
import { newyork } from './newyork';

export const EDITIONS: readonly Edition[] = [
  bilbao,
  madrid,
  madridCercanias,
  madridBus,
  madridTransportCard,
  barcelona,
  newyork,
];
export const DEFAULT_EDITION: Edition = bilbao;
