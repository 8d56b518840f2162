// Bundled and run in a page.
import type { LineList, StopList } from '#contracts/catalog';
import type { PlaceList } from '#contracts/places';
import { indexEverything } from '#transit/search/everything';

const listOf = async <List>(name: string): Promise<List> => (await (await fetch(`/v1/lists/${name}`)).json()) as List;

/** How long the index takes to build, and then each text to rank, in milliseconds. */
export async function timeRanking(texts: string[]): Promise<{ indexing: number; keys: number[] }> {
  const stops = await listOf<StopList>('stops');
  const { lines } = await listOf<LineList>('lines');
  const { places } = await listOf<PlaceList>('places');
  const start = performance.now();
  const { search } = indexEverything(stops, lines, places);
  const indexing = performance.now() - start;
  const keys = texts.map((text) => {
    const pressed = performance.now();
    search(text, { limit: 200 });
    return performance.now() - pressed;
  });
  return { indexing, keys };
}
