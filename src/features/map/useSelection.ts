import { skipToken } from '@reduxjs/toolkit/query';
import { useLocation, useNavigate, useSearchParams } from 'react-router-dom';
import type { LineSummary } from '#contracts/catalog';
import { mapPath } from '#contracts/pages';
import { api } from '#store/api/index';
import type { FoundStop } from '#transit/catalog/found-stop';
import { parsePlaceId } from '#transit/catalog/place-ids';
import { findByCode } from '#transit/timetable/codes';
import { useCatalog } from '../../platform/useCatalog';
import { usePlace, type PlaceLookup } from '../search';

export type Shown = Parameters<typeof mapPath>[0];

export interface Selection {
  stop?: FoundStop;
  /** Present if the address names a place, and no stop. */
  place?: PlaceLookup;
  line?: LineSummary;
  /** The one named, or the main one of the direction named. */
  itineraryCode?: string;
  /** The address's line, with its itinerary or direction. */
  shownLine: Shown;
  /** A code in the address that the network lacks. */
  unknownCode?: string;
  show: (shown: Shown) => void;
}

/** In a history entry's state: the addresses of the map's earlier entries, which closing a window goes back to. */
type Beneath = { beneath?: string[] } | null;

/** A line's window lies over the bare map, and a stop's or a place's over either. */
const windowsOf = ({ p, sc, l }: Shown): number => Number(l !== undefined) + Number((p ?? sc) !== undefined);

/** What the map page's address asks for. */
export function useSelection(): Selection {
  const navigate = useNavigate();
  const [params] = useSearchParams();
  const beneath = (useLocation().state as Beneath)?.beneath ?? [];
  const { stops, lines } = useCatalog();
  const [p, sc, l, it, dir] = ['p', 'sc', 'l', 'it', 'dir'].map((name) => params.get(name) || undefined);
  const ref = p === undefined ? undefined : parsePlaceId(p);
  const code = sc ?? (ref?.kind === 'stop' ? ref.stopCode : undefined);
  const place = usePlace(code === undefined ? p : undefined);

  // A stop and a line may share a code. `sc` then means the stop, and `l` names the line.
  const stop = stops && code !== undefined ? findByCode(stops.byCode, code) : undefined;
  const lineCode = l ?? (stops && !stop ? sc : undefined);
  const line = lineCode === undefined ? undefined : findByCode(lines, lineCode);
  const directions = api.useLineInfoQuery(line?.lineCode ?? skipToken).currentData?.directions;
  const isCodeUnknown = code !== undefined && !stop && (l !== undefined || !line);
  const hasLoaded = stops !== undefined && lines.size > 0;

  /** Back closes a window, however many stops were shown in it. */
  function show(shown: Shown): void {
    const path = mapPath(shown);
    const here = { p, sc, l, it, dir };
    const opens = windowsOf(shown) > windowsOf(here);
    if (path === beneath.at(-1)) void navigate(-1);
    else {
      const state: Beneath = { beneath: opens ? [...beneath, mapPath(here)] : beneath };
      void navigate(path, { replace: !opens, state, preventScrollReset: true });
    }
  }

  return {
    stop,
    line,
    place: p !== undefined && code === undefined ? place : undefined,
    itineraryCode: line && (it ?? directions?.find(({ lineDir }) => String(lineDir) === dir)?.itineraryCode),
    shownLine: line ? { l: line.lineCode, it, dir } : {},
    unknownCode: !hasLoaded ? undefined : isCodeUnknown ? code : line ? undefined : l,
    show,
  };
}
