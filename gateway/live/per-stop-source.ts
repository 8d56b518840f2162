import type { Prediction, StopPredictions } from '#transit/live/model';
import { advancePredictions, isPlausiblePrediction } from '#transit/live/predictions';
import type { FeedIndex, StationIndex } from '#transit/timetable/model';
import { onDemand, QuestionRefused } from './on-demand';
import type { LiveSource, SourceContext } from './source';

/** A source of predictions that answers for one stop at a time. */
export function perStopSource(
  context: SourceContext,
  feed: FeedIndex,
  ask: (station: StationIndex) => Promise<Prediction[]>,
): LiveSource {
  const { network, liveSeconds, clock } = context;
  const stops = onDemand<StopPredictions>(context, async (station, previous) => {
    const answer = await ask(station);
    const sound = answer.filter(isPlausiblePrediction);
    if (sound.length === 0 && answer.length > 0) throw new QuestionRefused('none of its times is plausible');
    return {
      data: advancePredictions(network, station, previous, sound, clock()),
      measuredAt: sound.length > 0 ? Math.max(...sound.map(({ measuredAt }) => measuredAt)) : clock(),
    };
  });

  return {
    feed,
    start: () => Promise.resolve(),
    async read(station) {
      const { state, data } = await stops.read(station);
      return { state, data: data && { liveSeconds, predictions: new Map([[station, data]]) } };
    },
    health: stops.health,
  };
}
