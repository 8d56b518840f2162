import { useMemo, type ReactNode } from 'react';
import type { Poster } from '#contracts/edition';
import { posterContent, type StreetKind } from '#transit/catalog/posters/content';
import { pointBetween } from '#transit/geo';
import { useEdition } from '../../platform/edition';
import { useIsWide } from '../../ui/MapBeside';
import { buildScene } from './canvas/scene';
import { landmarkLabels } from './drawings';
import { posterDrawing } from './poster-drawing';
import { PosterView } from './PosterView';
import { RailPoster } from './RailPoster';
import { groundScene } from './scenes';
import { useMapData } from './useMapData';

/** A poster drawn from the feed. */
export function DrawnPoster({ kind, title }: { kind: Poster['kind']; title: string }): ReactNode {
  return kind === 'rail' ? <RailPoster title={title} /> : <StreetPoster kind={kind} title={title} />;
}

function StreetPoster({ kind, title }: { kind: StreetKind; title: string }): ReactNode {
  const { operator } = useEdition();
  const { stops, lines, places, shapes, hasFailed, retry } = useMapData();
  const poster = useMemo(() => {
    if (!stops || !shapes || lines.size === 0) return undefined;
    const all = [...stops.values()];
    const content = posterContent(kind, { operator, shapes, stops: all, lines: [...lines.values()] });
    return { ...content, scene: buildScene(posterDrawing(kind, content, landmarkLabels(all, places))) };
  }, [kind, operator, stops, lines, places, shapes]);
  // The whole would be too small to read on a phone, which opens on the middle.
  const isWide = useIsWide();
  const focus = poster?.heart.map((corner, index, corners) =>
    pointBetween(corner, corners[1 - index], isWide ? 0.08 : 0.22),
  );
  const whole = { ground: shapes && groundScene(shapes), scene: poster?.scene, focus };
  return <PosterView title={title} lines={poster?.lines} whole={whole} hasFailed={hasFailed} retry={retry} />;
}
