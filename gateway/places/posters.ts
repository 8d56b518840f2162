import type { PosterPreviews } from '#contracts/posters';
import { lineList } from '#transit/catalog/lines';
import { stopList } from '#transit/catalog/stops';
import { posterPreview } from '#transit/posters/preview';
import { foundStopOf } from '#transit/search/found-stop';
import type { City } from '../city/model';

export async function drawPreviews({ network, config, shapes }: City): Promise<PosterPreviews> {
  const sources = {
    operator: config.operator,
    lines: lineList(network).lines,
    stops: stopList(network).stops.map(foundStopOf),
    shapes: await shapes(),
  };
  const previews = config.posters.flatMap(({ slug, kind }) => {
    const previewUrl = posterPreview(kind, sources);
    return previewUrl === undefined ? [] : { slug, previewUrl };
  });
  return { previews };
}
