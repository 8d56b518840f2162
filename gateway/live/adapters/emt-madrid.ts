import { z } from 'zod';
import type { Prediction } from '#transit/live/model';
import { fromIso, HOUR } from '#transit/time/units';
import { utcOffset } from '#transit/time/zone';
import type { StationIndex } from '#transit/timetable/model';
import { createNamer } from '#transit/timetable/names';
import { AskLater, PlainError } from '../../errors';
import { askOnce, jsonIn, request, type Adapter } from '../adapter';
import { loginRefused, TokenRefused, withLogin } from '../login';
import { ANSWER_GOOD_FOR, QuestionRefused } from '../on-demand';
import { perStopSource } from '../per-stop-source';
import { measuredTime } from '../source';
import { wayOfSign } from '../stop-lines';

const CODES = { success: ['00', '01'], badTokenOrStop: '80', unknownStop: '90', quotaSpent: '98' };
const NO_ESTIMATE = 999_999;
const QUESTION = JSON.stringify({
  cultureInfo: 'ES',
  Text_StopRequired_YN: 'N',
  Text_EstimationsRequired_YN: 'Y',
  Text_IncidencesRequired_YN: 'N',
});

// An answer's `description` is never read: after a login it holds the token.
const envelopeSchema = z.object({ code: z.string().regex(/^\d{1,3}$/), data: z.array(z.unknown()).catch([]) });
const loginSchema = z.object({
  data: z
    .array(z.object({ accessToken: z.string().regex(/^[!-~]+$/), tokenSecExpiration: z.coerce.number().catch(HOUR) }))
    .min(1),
});
const busSchema = z.object({
  line: z.coerce.string().max(8),
  destination: z.string().catch(''),
  bus: z.coerce.string().optional(),
  estimateArrive: z.number(),
  DistanceBus: z.number().optional().catch(undefined),
});
const arrivalsSchema = z.object({
  datetime: z.string().catch(''),
  data: z.array(z.object({ Arrive: z.array(busSchema) })).min(1),
});

function envelopeIn(answer: Buffer): z.infer<typeof envelopeSchema> {
  const envelope = jsonIn(answer, envelopeSchema);
  if (envelope.code === CODES.quotaSpent) throw new AskLater('it says that our daily quota is spent', HOUR);
  return envelope;
}

/** EMT Madrid's MobilityLabs, which answers for one stop at a time. */
export const emtMadrid: Adapter = (context) => {
  const { network, clock, setup, keys } = context;
  const base = setup.url.replace(/\/$/, '');
  const namer = createNamer(context.names ?? {}, []);

  const signedIn = withLogin(clock, async () => {
    const answer = await request(context, `${base}/v1/mobilitylabs/user/login/`, { headers: keys });
    const { code } = envelopeIn(answer);
    if (!CODES.success.includes(code)) throw loginRefused(`code ${code}`);
    const [{ accessToken, tokenSecExpiration }] = jsonIn(answer, loginSchema).data;
    return { value: accessToken, seconds: tokenSecExpiration };
  });

  async function askWith(accessToken: string, url: string): Promise<Buffer> {
    const answer = await request(context, url, {
      method: 'POST',
      headers: { accessToken, 'content-type': 'application/json' },
      body: QUESTION,
    });
    const { code, data } = envelopeIn(answer);
    // One code serves for both. Only a bad stop comes with data.
    if (code === CODES.badTokenOrStop && data.length === 0) throw new TokenRefused('it refuses our token');
    return answer;
  }

  function predictionsIn(answer: Buffer, station: StationIndex): Prediction[] {
    const { code } = envelopeIn(answer);
    if ([CODES.badTokenOrStop, CODES.unknownStop].includes(code))
      throw new QuestionRefused('it does not know one of the stops');
    if (!CODES.success.includes(code)) throw new PlainError(`it answers code ${code}`);
    const { datetime, data } = jsonIn(answer, arrivalsSchema);
    // Madrid's wall clock, with no offset.
    const stated = Math.floor(fromIso(`${datetime.slice(0, 19)}Z`) - utcOffset(clock(), network.timeZone));
    const measuredAt = measuredTime(stated || undefined, clock());
    return data[0].Arrive.filter((bus) => bus.estimateArrive !== NO_ESTIMATE).map((bus) => ({
      ...wayOfSign(network, station, { number: bus.line, destination: bus.destination }),
      destination: namer.destination(bus.destination) || undefined,
      time: measuredAt + bus.estimateArrive,
      measuredAt,
      distanceMeters: bus.DistanceBus !== undefined && bus.DistanceBus >= 0 ? bus.DistanceBus : undefined,
      vehicle: bus.bus,
    }));
  }

  return perStopSource(context, context.ids.feed, (station) => {
    const url = `${base}/v2/transport/busemtmad/stops/${encodeURIComponent(network.stations[station].postedCode)}/arrives/`;
    return askOnce(context, {
      key: url,
      goodFor: ANSWER_GOOD_FOR,
      ask: () => signedIn((token) => askWith(token, url)),
      read: (answer) => predictionsIn(answer, station),
    });
  });
};
