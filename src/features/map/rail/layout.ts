// The rail poster at one zoom, in its pixels: tracks, stations, and the names that have room.
import type { LineBadge } from '#contracts/common';
import type { RailDiagram } from '#contracts/posters';
import { hopsOf, linkKey } from '#transit/catalog/posters/rail';
import type { Strands } from '#transit/catalog/posters/strands';
import { layTracks, type Track } from '#transit/catalog/posters/tracks';
import { getOrAdd } from '#transit/collections';
import { flatDistance } from '#transit/geo';
import { createBoxGrid } from '../canvas/box-grid';
import { indexBoxes, type BoxIndex } from '../canvas/box-index';
import { boxAround, grown, project, type Box, type Spot } from '../canvas/projection';

export interface Station extends Box {
  index: number;
  platforms: Spot[];
  /** Of its one strand. An interchange has none. */
  color?: string;
}

/** A station's name, lines' numbers, or a name with numbers under it. */
export interface Caption extends Box {
  rows: string[];
  isBold: boolean;
  badges: (LineBadge & { width: number })[];
  /** 0 for the left edge, 1 for the right. */
  align: number;
  /** From its station to it, if it stands off. */
  leader?: Spot[];
}

export interface RailLayout {
  lineWidth: number;
  radius: number;
  tracksIn: BoxIndex<Track>;
  stationsIn: BoxIndex<Station>;
  captionsIn: BoxIndex<Caption>;
}

export type Measure = (text: string, isBold: boolean) => number;
type Wording = Omit<Caption, keyof Box | 'align'>;

export const ROW_HEIGHT = 13;
export const BADGE = { height: 15, gap: 2 };
const LONGEST_ROW = 14;
const BADGES_EVERY = 260;
/** From here on, a station says which lines stop at it, if colours do not tell. */
const NUMBERS_FROM_ZOOM = 14;
/** Between a station and its name. One that stands off has a leader. */
const GAPS = { beside: [2.5, 6], off: [16, 26, 38, 52] };
/** More would make a banner. */
const MOST_BADGES = 8;
/** The sides of a station, by preference: right, left, above, below and the corners. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [-1, 1],
  [1, 1],
  [-1, -1],
];

function boxOf(points: readonly Spot[]): Box {
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

function crosses({ left, top, right, bottom }: Box, a: Spot, b: Spot): boolean {
  const own = boxOf([a, b]);
  if (own.right < left || own.left > right || own.bottom < top || own.top > bottom) return false;
  const sides = [left, right].flatMap((x) =>
    [top, bottom].map((y) => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

function pointsAlong(from: Spot, to: Spot): Spot[] {
  const steps = Math.ceil(flatDistance(from, to) / 4);
  return Array.from({ length: steps }, (_, at) => ({
    x: from.x + ((to.x - from.x) * at) / steps,
    y: from.y + ((to.y - from.y) * at) / steps,
  }));
}

/** On one row if it is short, and on two, broken near the middle. */
function formsOf(name: string): string[][] {
  const breaks = [...name.matchAll(/[ /-](?=[^ /-])/g)].map(({ index }) => index + 1);
  const at = breaks.sort((a, b) => Math.abs(a - name.length / 2) - Math.abs(b - name.length / 2)).at(0);
  if (at === undefined || name.length < 8) return [[name]];
  const forms = [[name], [name.slice(0, at).trim(), name.slice(at)]];
  return name.length > LONGEST_ROW ? forms.reverse() : forms;
}

export function layOutRail(diagram: RailDiagram, strands: Strands, zoom: number, measure: Measure): RailLayout {
  const spots = diagram.stations.map(project).map(({ x, y }) => ({ x: x * 2 ** zoom, y: y * 2 ** zoom }));
  const lineWidth = Math.min(6, Math.max(1.5, zoom - 8.8));
  const radius = lineWidth / 2 + (zoom < 11 ? 0.7 : 1.6);
  const { tracks, platforms } = layTracks(strands, spots, lineWidth + 1);
  const tracksIn = indexBoxes(tracks, ({ points }) => grown(boxOf(points), lineWidth));
  const linesAt = spots.map((_, index) => diagram.lines.filter(({ calls }) => calls.includes(index)));
  const stations = platforms.map((points, index): Station => {
    const colors = new Set(linesAt[index].map(({ color }) => color));
    const own = points.length > 0 ? points : [spots[index]];
    const color = colors.size === 1 ? linesAt[index][0].color : undefined;
    return { ...grown(boxOf(own), radius + 1), index, platforms: own, color };
  });

  const taken = createBoxGrid<Box>();
  stations.forEach(taken.add);
  const captions: Caption[] = [];
  const isOnTrack = (box: Box): boolean =>
    tracksIn(box).some(({ points }) =>
      points.some((to, at) => at > 0 && crosses(grown(box, lineWidth / 2), points[at - 1], to)),
    );
  const badgesOf = (lines: readonly LineBadge[]): Caption['badges'] =>
    lines.map((line) => ({ ...line, width: Math.max(BADGE.height, measure(line.lineNumber, true) + 6) }));

  function captionAt({ x, y }: Spot, [sideX, sideY]: number[], wording: Wording): Caption {
    const { rows, isBold, badges } = wording;
    const badgesWidth = badges.reduce((sum, { width }) => sum + width + BADGE.gap, -BADGE.gap);
    const width = Math.max(badgesWidth, ...rows.map((row) => measure(row, isBold)));
    const height = rows.length * ROW_HEIGHT + (badges.length > 0 ? BADGE.height + 1 : 0);
    const left = x + ((sideX - 1) * width) / 2;
    const top = y + ((sideY - 1) * height) / 2;
    return { ...wording, align: (1 - sideX) / 2, left, top, right: left + width, bottom: top + height };
  }

  function write(caption: Caption): void {
    captions.push(caption);
    taken.add(grown(caption, 2));
  }

  function name(station: Station, wordings: readonly Wording[], reaches: readonly number[][]): void {
    const { left, top, right, bottom } = station;
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const tries = reaches.flatMap((gaps) => wordings.flatMap((wording) => gaps.map((gap) => ({ wording, gap }))));
    for (const { wording, gap } of tries) {
      for (const side of SIDES) {
        const pull = side[0] !== 0 && side[1] !== 0 ? 0.7 * gap - 1.7 : gap;
        const anchor = {
          x: middle.x + side[0] * ((right - left) / 2 + pull),
          y: middle.y + side[1] * ((bottom - top) / 2 + pull),
        };
        const caption = captionAt(anchor, side, wording);
        if (taken.touching(caption).length > 0 || isOnTrack(caption)) continue;
        if (GAPS.beside.includes(gap)) return write(caption);
        const way = pointsAlong(middle, anchor).map((spot) => boxAround(spot, 1));
        if (way.some((box) => taken.touching(box).some((other) => other !== station))) continue;
        way.forEach(taken.add);
        return write({ ...caption, leader: [middle, anchor] });
      }
    }
  }

  const linksOf = new Map(
    diagram.lines.map((line) => [line, new Set(line.paths.flatMap(hopsOf).map(([a, b]) => linkKey(a, b)))]),
  );
  const neighbours = spots.map(() => new Set<number>());
  for (const [a, b] of diagram.lines.flatMap(({ paths }) => paths.flatMap(hopsOf))) {
    neighbours[a].add(b);
    neighbours[b].add(a);
  }
  const endingAt = stations.map(({ index }) =>
    linesAt[index].filter(({ paths }) => {
      const hops = paths.flatMap(hopsOf).filter((hop) => hop.includes(index));
      return new Set(hops.flat()).size === 2;
    }),
  );
  const sharesColor = new Set(strands.strands.flatMap(({ lines }) => (lines.length > 1 ? lines : [])));
  const weightOf = ({ index }: Station): number =>
    (endingAt[index].length > 0 ? 2.5 : 0) + neighbours[index].size + linesAt[index].length / 2;
  for (const station of stations.toSorted((a, b) => weightOf(b) - weightOf(a))) {
    const { index } = station;
    const isBold = endingAt[index].length > 0 || station.color === undefined;
    const needsNumbers = zoom >= NUMBERS_FROM_ZOOM && linesAt[index].some((line) => sharesColor.has(line));
    const numbered = needsNumbers ? linesAt[index] : endingAt[index];
    const forms = formsOf(diagram.stations[index].name);
    const choices = numbered.length > 0 && numbered.length <= MOST_BADGES ? [badgesOf(numbered), []] : [[]];
    name(
      station,
      choices.flatMap((badges) => forms.map((rows) => ({ rows, isBold, badges }))),
      zoom >= NUMBERS_FROM_ZOOM || (zoom >= 12 && neighbours[index].size > 2) ? [GAPS.beside, GAPS.off] : [GAPS.beside],
    );
  }

  // A line's number recurs along it, where it runs alone and there is room.
  const numbered = new Map<number, Spot[]>();
  for (const { strand, link, points } of tracks) {
    if (!link || strands.across(link[0], link[1]).length > 1) continue;
    const middle = { x: (points[0].x + points[1].x) / 2, y: (points[0].y + points[1].y) / 2 };
    const earlier = getOrAdd(numbered, strand, (): Spot[] => []);
    if (earlier.some((other) => flatDistance(other, middle) < BADGES_EVERY)) continue;
    const lines = strands.strands[strand].lines.filter((line) => linksOf.get(line)?.has(linkKey(link[0], link[1])));
    if (link.some((end) => endingAt[end].length > 0 && flatDistance(spots[end], middle) < BADGES_EVERY / 3)) continue;
    const caption = captionAt(middle, [0, 0], { rows: [], isBold: true, badges: badgesOf(lines) });
    const coversOther = tracksIn(caption).some(
      (other) =>
        other.strand !== strand && other.points.some((to, at) => at > 0 && crosses(caption, other.points[at - 1], to)),
    );
    if (coversOther || taken.touching(caption).length > 0 || taken.touching(boxAround(middle, 9)).length > 0) continue;
    write(caption);
    earlier.push(middle);
  }

  return {
    lineWidth,
    radius,
    tracksIn,
    stationsIn: indexBoxes(stations, (box) => box),
    captionsIn: indexBoxes(captions, (box) =>
      box.leader ? grown(box, flatDistance(box.leader[0], box.leader[1])) : box,
    ),
  };
}
