import type { Trace } from '#contracts/trace';
import { createDisguises } from './disguises';

type Fields = Record<string, unknown>;

/** Their arguments and answers are the same for every rider. Any other endpoint's are masked. */
const PUBLIC_ENDPOINTS: readonly unknown[] = [
  'board',
  'boards',
  'laterDepartures',
  'serverTime',
  'stopInfo',
  'stopList',
  'currentStopList',
  'lineList',
  'lineInfo',
  'lineTimetable',
  'run',
  'liveRun',
  'alerts',
  'vehicles',
  'placeList',
  'shapes',
  'lineShapes',
  'posterPreviews',
  'railDiagram',
];
/** Fields that hold an id or a credential. Their values are then masked under any other name too. */
const SECRET = /^(uid|token|queueId|nonce|reminderId|pushId|pushEndpoint)$|[a-z](Uid|Token)$/;
/** Anything shorter may turn up by chance in another text. */
const SHORTEST_SECRET = 8;
/** Fields that hold an operator's code, which may look like degrees. */
const CODE = /^(stopCode|lineCode|lineNumber|runId)$/;
const CARD_NUMBER = /^(serial|cardNumber)$/;
const PROFILE = /^(displayName|phoneNumber|photoURL|tenantId|creationTime|lastSignInTime)$/;
const OWN_WORDS = /^(favName|mainText|secondaryText|googlePlayReferrer)$/;
const DEGREES = /^(lat|lng|latitude|longitude)$/;
const CACHE_KEY = /^(\w+)\((.*)\)$/s;

const isFields = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** The endpoint that a cache entry, or an action on one, belongs to. */
const endpointOf = ({ endpointName, meta, queryDescription }: Fields): unknown =>
  endpointName ??
  (isFields(queryDescription) ? queryDescription.endpointName : undefined) ??
  (isFields(meta) && isFields(meta.arg) ? meta.arg.endpointName : undefined);

/** A stop's name is the operator's, but in these places `name` is what the rider called it. */
const holdsAliases = (parent: Fields, key: string): boolean =>
  key === 'stopFavs' || (parent.list === 'stopFavs' && key.startsWith('item'));

/** A walk's streets lead to the rider's door, and so does an address that was found for them. */
const namesStreet = (parent: Fields, key: string): boolean =>
  (key === 'name' || key === 'detail') && ('maneuver' in parent || ('kind' in parent && 'placeId' in parent));

/** A machine's state is made of the names in its chart, one of which is `token`. */
const holdsStateNames = (parent: Fields, key: string): boolean =>
  'machine' in parent && (key === 'from' || key === 'to');

/** The texts that some field of this kind holds. */
function textsIn(value: unknown, kind: RegExp, found = new Set<string>()): Set<string> {
  if (!isFields(value)) return found;
  for (const [key, inner] of Object.entries(value)) {
    if (typeof inner === 'string' && kind.test(key)) found.add(inner);
    else if (!holdsStateNames(value, key)) textsIn(inner, kind, found);
  }
  return found;
}

/**
 * Replaces who the rider is and what they typed, and moves their positions. One value always gets one disguise, and no
 * two share it, so the masked actions still lead to the masked state.
 */
export function maskTrace(trace: Trace): Trace {
  const disguise = createDisguises();
  const codes = textsIn(trace, CODE);
  // The longest first, since a purchase's token may have an account's inside it.
  const secrets = [...textsIn(trace, SECRET)]
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .sort((a, b) => b.length - a.length);

  function mask(value: unknown, isAliased = false): unknown {
    if (typeof value === 'string') return maskString(value);
    if (Array.isArray(value)) return value.map((item) => mask(item, isAliased));
    if (!isFields(value)) return value;
    if (PUBLIC_ENDPOINTS.includes(endpointOf(value))) return value;
    const entries = Object.keys(value).map((key) => [maskString(key), maskField(value, key, isAliased)]);
    return Object.fromEntries(entries);
  }

  function maskField(parent: Fields, key: string, isAliased: boolean): unknown {
    const value = parent[key];
    if (holdsStateNames(parent, key)) return value;
    if ('stopCode' in parent && (DEGREES.test(key) || key === 'location')) return value;
    if (parent.travelMode === 'TRANSIT' && /^(polyline|(start|end)Location)$/.test(key)) return value;
    if (key === 'originalArgs') return maskArgument(value);
    if (typeof value === 'number') return DEGREES.test(key) ? disguise.degrees(value) : value;
    if (typeof value !== 'string') return mask(value, holdsAliases(parent, key));
    if (DEGREES.test(key)) return String(disguise.degrees(Number(value)));
    if (key === 'q') return disguise.typed(value);
    if (key === 'encodedPolyline') return disguise.polyline(value);
    if (/email$/i.test(key)) return `${disguise.name(value)}@masked.invalid`;
    if (CARD_NUMBER.test(key)) return disguise.digits(value);
    const isAlias = key === 'name' && (isAliased || parent.type === 'rename');
    const isPrivate =
      isAlias || namesStreet(parent, key) || [SECRET, PROFILE, OWN_WORDS].some((kind) => kind.test(key));
    return isPrivate ? disguise.name(value) : maskString(value);
  }

  /** An argument that is plain text is something typed, such as an address. */
  const maskArgument = (value: unknown): unknown => (typeof value === 'string' ? disguise.typed(value) : mask(value));

  function maskString(text: string): string {
    const [, endpoint, argument] = CACHE_KEY.exec(text) ?? [];
    if (PUBLIC_ENDPOINTS.includes(endpoint)) return text;
    if (text.startsWith('/')) return maskAddress(text);
    try {
      return `${endpoint}(${JSON.stringify(maskArgument(JSON.parse(argument)))})`;
    } catch {
      return maskText(text);
    }
  }

  function maskText(text: string): string {
    if (codes.has(text)) return text;
    return disguise.within(secrets.reduce((rest, secret) => rest.replaceAll(secret, disguise.name), text));
  }

  function maskAddress(address: string): string {
    const [path, ...query] = address.split('?');
    const pairs = [...new URLSearchParams(query.join('?'))].map(([name, value]): [string, string] => {
      if (name === 'q' || name === 'title') return [name, disguise.typed(value)];
      if (SECRET.test(name) || OWN_WORDS.test(name)) return [name, disguise.name(value)];
      return [name, value.startsWith('/') ? maskAddress(value) : maskText(value)];
    });
    return pairs.length === 0 ? path : `${path}?${new URLSearchParams(pairs).toString()}`;
  }

  return mask(trace) as Trace;
}
