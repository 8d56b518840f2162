import type { ReactNode } from 'react';
import type { Itinerary, LineInfo } from '#contracts/catalog';
import type { AgedVehicle } from '#transit/live/vehicles';
import { useVehicleWords, VehicleAge, VehicleIcon, type Placed } from '../vehicles';
import styles from './RouteDiagram.module.css';

interface DiagramVehiclesProps {
  line: LineInfo;
  itinerary: Itinerary;
  /** All in one place: at a stop, or on the way from it to the next. */
  placed: readonly Placed<AgedVehicle>[];
}

export function DiagramVehicles({ line, itinerary, placed }: DiagramVehiclesProps): ReactNode {
  const spoken = useVehicleWords(line.mode);
  if (placed.length === 0) return null;
  const [{ index, isAtStop }] = placed;
  const vehicles = placed.map(({ vehicle }) => vehicle).sort((a, b) => a.ageSeconds - b.ageSeconds);
  const stops = itinerary.stops.slice(index, index + (isAtStop ? 1 : 2)).map(({ name }) => name);
  const [freshest] = vehicles;
  const endsElsewhere = freshest.destination !== undefined && freshest.destination !== itinerary.destination;
  return (
    <span
      className={isAtStop ? styles.atStop : styles.onTheWay}
      role="img"
      aria-label={vehicles.map((vehicle) => spoken(vehicle, stops)).join('. ')}
    >
      <span className={styles.vehicle}>
        <VehicleIcon line={line} isLive={freshest.isLive} />
        {vehicles.length > 1 && <b>{vehicles.length}</b>}
      </span>
      {vehicles.map((vehicle) => (
        <VehicleAge key={vehicle.id} vehicle={vehicle} />
      ))}
      {!isAtStop && vehicles.length === 1 && endsElsewhere && (
        <span className={styles.destination}>→ {freshest.destination}</span>
      )}
    </span>
  );
}
