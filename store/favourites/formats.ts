import * as z from 'zod/mini';
import {
  lineFavouriteSchema,
  pinSchema,
  placeFavouriteSchema,
  stopFavouriteSchema,
  tripFavouriteSchema,
} from '#contracts/stored';
import { listOf, type FieldReader, type SliceFormat } from '../persistence/format';
import { LIST_NAMES, type FavouriteChange, type Favourites } from './changes';

export const ITEM_SCHEMAS = {
  stopFavs: stopFavouriteSchema,
  lineFavs: lineFavouriteSchema,
  placeFavs: placeFavouriteSchema,
  tripFavs: tripFavouriteSchema,
  pins: pinSchema,
};

/** The lists have one form on the device, in its copy of the account's, and in the cloud. */
export const LIST_READERS: SliceFormat<Favourites>['fields'] = {
  stopFavs: listOf(stopFavouriteSchema),
  lineFavs: listOf(lineFavouriteSchema),
  placeFavs: listOf(placeFavouriteSchema),
  tripFavs: listOf(tripFavouriteSchema),
  pins: listOf(pinSchema),
};

export const readLists: FieldReader<Favourites> = (stored) => {
  const fields = Object(stored) as Record<string, unknown>;
  const lists = LIST_NAMES.map((list) => [list, LIST_READERS[list](fields[list])] as const);
  return {
    value: Object.fromEntries(lists.map(([list, { value }]) => [list, value])) as Favourites,
    isWhole: lists.every(([, { isWhole }]) => isWhole),
  };
};

export interface QueuedChange {
  id: string;
  change: FavouriteChange;
  /** It copies the device's own favourites, which are deleted once the cloud has them. */
  isFromDevice?: boolean;
}

const text = z.string();
const stopIdentity = z.looseObject({ stopCode: text });
const changeSchema = z.union([
  ...LIST_NAMES.flatMap((name) => {
    const list = z.literal(name);
    const item = ITEM_SCHEMAS[name];
    return [
      z.object({ list, type: z.literal('add'), item }),
      z.object({ list, type: z.literal('merge'), items: z.array(item) }),
      z.object({ list, type: z.literal('rename'), id: text, name: text }),
      z.object({ list, type: z.literal(['remove', 'move']), id: text, beforeId: z.optional(text) }),
    ];
  }),
  z.object({
    list: z.literal('stopFavs'),
    type: z.literal('relocate'),
    moves: z.array(z.object({ from: stopIdentity, to: stopIdentity })),
  }),
  z.object({ list: z.literal('tripFavs'), type: z.literal('reverse'), id: text, fromId: text }),
]);

export const readQueue = listOf(
  z.object({ id: text, change: changeSchema, isFromDevice: z.optional(z.boolean()) }),
) as FieldReader<QueuedChange[]>;
