import { lazy, Suspense, type ReactNode } from 'react';
import { searchFieldClass } from '../../ui/controls';
import type { PlacePickerProps } from './PlacePicker';

const Picker = lazy(async () => ({ default: (await import('./PlacePicker')).PlacePicker }));

export function LazyPlacePicker(props: PlacePickerProps): ReactNode {
  return (
    <Suspense fallback={<div className={searchFieldClass} style={{ flex: 1 }} />}>
      <Picker {...props} />
    </Suspense>
  );
}
