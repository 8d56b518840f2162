import { ArrowLeftRight, Clock, Navigation, Route } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { LineSummary } from '#contracts/catalog';
import type { Place } from '#contracts/edition';
import { directionsPath, itineraryPath, linePath, stopPath } from '#contracts/pages';
import { api } from '#store/api/index';
import { selectFavourites } from '#store/favourites/slice';
import { useAppSelector } from '#store/hooks';
import type { FoundStop } from '#transit/catalog/found-stop';
import { findItinerary } from '#transit/catalog/itineraries-of';
import { parsePlaceId, stopPlaceId } from '#transit/catalog/place-ids';
import { useCatalog } from '../../platform/useCatalog';
import { Button, ButtonLink } from '../../ui/controls';
import { LineBadge } from '../../ui/LineBadge';
import { AlertsButton } from '../alerts';
import { BoardPreview, useBoard } from '../arrivals';
import { saveableLine, saveablePlace, saveableStop } from '../favourites';
import { useNearestAddress } from '../search';
import { InfoActions, InfoWindow } from './InfoWindow';
import styles from './InfoWindow.module.css';
import { LineButtons } from './LineButtons';
import { LineVehicleCount } from './LineVehicles';
import { routesScene } from './scenes';

interface Closable {
  onClose: () => void;
}

interface WithLines extends Closable {
  onPickLine: (lineCode: string) => void;
}

/** A little more than a tap reaches, so that every line that it touched is listed. */
const PASSING_PIXELS = 14;
/** Further out, that would take in half the network. */
const LEAST_PASSING_ZOOM = 12;

function DirectionsLink({ placeId, emphasis }: { placeId: string; emphasis?: 'primary' }): ReactNode {
  const { t } = useTranslation();
  return (
    <ButtonLink emphasis={emphasis} to={directionsPath({ to: placeId })}>
      <Navigation size={17} />
      {t('common.directions')}
    </ButtonLink>
  );
}

export function StopWindow({ stop, onPickLine, onClose }: WithLines & { stop: FoundStop }): ReactNode {
  const { t } = useTranslation();
  const { lines } = useCatalog();
  const { stopCode, name, postedCode, lineCodes } = stop;
  const board = useBoard(stopCode);
  const operators = new Set(lineCodes.flatMap((code) => lines.get(code)?.operator ?? []));
  const subtitle = [t('common.stopNumber', { code: postedCode }), ...operators].join(' · ');
  return (
    <InfoWindow title={name} subtitle={subtitle} saveable={saveableStop(stop)} onClose={onClose}>
      <InfoActions>
        <ButtonLink emphasis="primary" to={stopPath(stopCode)}>
          <Clock size={17} />
          {t('map.viewArrivals')}
        </ButtonLink>
        <DirectionsLink placeId={stopPlaceId(stopCode)} />
      </InfoActions>
      <BoardPreview stopCode={stopCode} {...board} />
      <LineButtons label={t('map.linesHere')} lineCodes={lineCodes} onPick={onPickLine} />
    </InfoWindow>
  );
}

export function PlaceWindow(props: WithLines & { place: Place; zoom: number }): ReactNode {
  const { place: given, onPickLine, onClose } = props;
  const { t } = useTranslation();
  const shapes = api.useShapesQuery(undefined).data;
  // As it was at the tap: the map then zooms in on the point.
  const [zoom] = useState(Math.max(LEAST_PASSING_ZOOM, props.zoom));
  const ref = parsePlaceId(given.placeId);
  const isBare = ref?.kind === 'point' && !ref.name;
  const address = useNearestAddress(isBare ? given : undefined);
  // A name is part of the id, and a point that is saved without one must keep its star.
  const isSaved = useAppSelector(selectFavourites).placeFavs.some((saved) => saved.placeId === given.placeId);
  const place = address && !isSaved ? address : given;
  const { placeId } = place;
  const [title, subtitle] = isBare
    ? [address?.mainText ?? t('map.point'), given.mainText]
    : [given.mainText, given.secondaryText];
  return (
    <InfoWindow title={title} subtitle={subtitle} saveable={saveablePlace(place)} onClose={onClose}>
      <InfoActions>
        <DirectionsLink emphasis="primary" placeId={placeId} />
        <ButtonLink to={directionsPath({ from: placeId })}>{t('map.fromHere')}</ButtonLink>
      </InfoActions>
      {isBare && shapes && (
        <LineButtons
          label={t('map.linesHere')}
          lineCodes={routesScene(shapes).linesNear(given, zoom, PASSING_PIXELS)}
          onPick={onPickLine}
        />
      )}
    </InfoWindow>
  );
}

interface LineWindowProps extends Closable {
  line: LineSummary;
  itineraryCode?: string;
  onTurn: (lineDir: number) => void;
}

export function LineWindow({ line, itineraryCode, onTurn, onClose }: LineWindowProps): ReactNode {
  const { t } = useTranslation();
  const info = api.useLineInfoQuery(line.lineCode).currentData;
  const itinerary = info && findItinerary(info, itineraryCode);
  const isMain = info?.directions.some((direction) => direction.itineraryCode === itineraryCode);
  const other = info?.directions.find(({ lineDir }) => lineDir !== itinerary?.lineDir);
  const facts = [line.operator];
  if (itinerary) facts.push(t('search.towards', { destinations: itinerary.destination }));
  else if (info && itineraryCode !== undefined) facts.push(t('map.unknownItinerary'));
  return (
    <InfoWindow
      title={line.name || line.lineNumber}
      subtitle={facts.join(' · ')}
      emblem={<LineBadge line={line} size="large" />}
      saveable={saveableLine(line)}
      onClose={onClose}
    >
      <InfoActions>
        <ButtonLink
          emphasis="primary"
          to={
            itinerary && !isMain
              ? itineraryPath(line.lineCode, itinerary.itineraryCode)
              : linePath(line.lineCode, itinerary?.lineDir)
          }
        >
          <Route size={17} />
          {t('map.viewLine')}
        </ButtonLink>
        {info && other && info.directions.length > 1 && (
          <Button onClick={() => onTurn(other.lineDir)}>
            <ArrowLeftRight size={17} />
            {itinerary ? t('map.otherWay') : t('line.towards', { destination: other.destination })}
          </Button>
        )}
        <AlertsButton about={{ line: { ...line, lineDir: itinerary?.lineDir } }} />
        {info && (
          <p className={styles.note}>
            <LineVehicleCount line={info} itineraryCode={itineraryCode} />
          </p>
        )}
      </InfoActions>
    </InfoWindow>
  );
}
