import { Bus, CableCar, Ship, TrainFront, TrainFrontTunnel, TramFront, type LucideIcon } from 'lucide-react';
import type { Mode } from '#contracts/common';

export const MODE_ICONS: Record<Mode, LucideIcon> = {
  bus: Bus,
  subway: TrainFrontTunnel,
  train: TrainFront,
  tram: TramFront,
  funicular: CableCar,
  ferry: Ship,
};
