import type { ThunkAction, UnknownAction } from '@reduxjs/toolkit';
import type { Environment } from '#store/environment';
import { selectFavourites } from '#store/favourites/slice';
import { allStreetsChosen, isWholeCity, readinessChanged, selectOffline, selectReadiness } from '#store/slices/offline';
import { selectRecentTrips } from '#store/slices/planner';
import { selectRecentStops } from '#store/slices/recents';
import type { RootState } from '#store/state';
import { pointPlaceId, stopPlaceId } from '#transit/catalog/place-ids';
import type { OfflineEngine } from './engine';
import { MOST_UNASKED_BYTES } from './update-pack';

/** None rejects: what could not be had is tried again at the next update. */
type Work = ThunkAction<Promise<void>, RootState, Environment, UnknownAction>;

const PROGRESS_EVERY_MS = 400;
const LAST_STOPS_KEPT = 3;

function usedPlaceIds(state: RootState): string[] {
  const { stopFavs, placeFavs, tripFavs } = selectFavourites(state);
  const saved = [
    ...stopFavs.map(({ stopCode, lat, lng }) => ({ placeId: stopPlaceId(stopCode), lat, lng })),
    ...placeFavs,
    ...tripFavs.flatMap(({ from, to }) => [from, to]).filter((end) => end !== 'here'),
  ];
  return [
    ...saved.map(({ placeId, lat, lng }) =>
      lat === undefined || lng === undefined ? placeId : pointPlaceId({ lat, lng }),
    ),
    ...selectRecentTrips(state).flatMap(({ from, to }) => [from, to]),
  ];
}

/** Notes how much of the city the device has. */
export const measureStreets =
  (engine: OfflineEngine): Work =>
  async (dispatch, getState) => {
    const streets = await engine.usage().catch(() => ({ heldBytes: 0, totalBytes: 0 }));
    const known = selectReadiness(getState()).streets;
    if (known?.heldBytes !== streets.heldBytes || known.totalBytes !== streets.totalBytes)
      dispatch(readinessChanged({ streets }));
  };

/** Keeps the streets around the rider's favourites and recent trips. With none, it asks the gateway for nothing. */
export const keepUsedStreets =
  (engine: OfflineEngine): Work =>
  (_, getState) =>
    engine
      .locate(usedPlaceIds(getState()))
      .then(engine.keepAround)
      .catch(() => undefined);

/** For a rider who may want streets later: all of a small city's, and otherwise those around the last stops they saw. */
export const keepStreetsAhead =
  (engine: OfflineEngine): Work =>
  async (dispatch, getState) => {
    // Neither search nor the planner works on the device without the pack.
    if (!selectOffline(getState()).pack) return;
    const stops = selectRecentStops(getState()).slice(-LAST_STOPS_KEPT);
    await engine
      .listCells()
      .then(() => engine.locate(stops.map(({ stopCode }) => stopPlaceId(stopCode))))
      .then(engine.keepAround)
      .catch(() => undefined);
    await dispatch(measureStreets(engine));
    const bytes = selectReadiness(getState()).streets?.totalBytes ?? 0;
    const isSmall = bytes > 0 && bytes <= MOST_UNASKED_BYTES;
    if (isSmall && selectOffline(getState()).keepsAllStreets === null) dispatch(allStreetsChosen(true));
  };

/** Brings the streets that the device keeps up to the gateway's, and fetches the rest if the rider has asked for all. */
export const updateStreets =
  (engine: OfflineEngine): Work =>
  async (dispatch, getState) => {
    const keepsAllStreets = selectOffline(getState()).keepsAllStreets === true;
    const measure = (): Promise<void> => dispatch(measureStreets(engine));
    if (keepsAllStreets) dispatch(readinessChanged({ streetsDownload: 'downloading' }));
    const progress = keepsAllStreets ? setInterval(() => void measure(), PROGRESS_EVERY_MS) : undefined;
    if (keepsAllStreets) await measure();
    await engine.updateCells(keepsAllStreets).catch(() => undefined);
    clearInterval(progress);
    await dispatch(keepUsedStreets(engine));
    await measure();
    if (!keepsAllStreets) return;
    const isWhole = isWholeCity(selectReadiness(getState()).streets);
    dispatch(readinessChanged({ streetsDownload: isWhole ? 'done' : 'failed' }));
  };
