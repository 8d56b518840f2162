import { z } from 'zod';
import type { StoredDocument } from './database';
import { SdkRefusal } from './refusal';

/** Firestore's own limits. */
export const LARGEST_DOCUMENT = 1024 * 1024;
const DEEPEST_VALUE = 20;

/** Built level by level, so that no body can nest deeply enough to exhaust the stack. */
function valueSchema(depth: number): z.ZodType {
  const scalars = {
    nullValue: z.literal([null, 'NULL_VALUE']),
    booleanValue: z.boolean(),
    integerValue: z.union([z.int(), z.string().regex(/^-?\d{1,19}$/)]),
    doubleValue: z.union([z.number(), z.enum(['NaN', 'Infinity', '-Infinity', '-0'])]),
    stringValue: z.string(),
    timestampValue: z.iso.datetime(),
  };
  const inner = depth > 0 ? valueSchema(depth - 1) : z.never(`nested over ${DEEPEST_VALUE} deep`);
  return z
    .strictObject({
      ...scalars,
      arrayValue: z.strictObject({ values: z.array(inner).optional() }),
      mapValue: z.strictObject({ fields: z.record(z.string(), inner).optional() }),
    })
    .partial()
    .refine((value) => Object.keys(value).length === 1, 'expected one tagged value');
}

const currentDocument = z.strictObject({ exists: z.boolean(), updateTime: z.iso.datetime() }).partial().optional();

export const writeSchema = z
  .strictObject({
    update: z.object({ name: z.string(), fields: z.record(z.string(), valueSchema(DEEPEST_VALUE)).default({}) }),
    updateMask: z.object({
      fieldPaths: z.array(z.string().regex(/^[a-z]\w*$/i, 'only top-level fields can be masked')).default([]),
    }),
    delete: z.string(),
    verify: z.string(),
    currentDocument,
  })
  .partial()
  .refine(
    (write) => [write.update, write.delete, write.verify].filter((part) => part !== undefined).length === 1,
    'expected one of update, delete and verify',
  );

export type Write = z.infer<typeof writeSchema>;

export const targetOf = (write: Write): string => write.update?.name ?? write.delete ?? write.verify ?? '';

/** What the document is after the write, or undefined if there is none. `now` is in milliseconds. */
export function applyWrite(before: StoredDocument | undefined, write: Write, now: number): StoredDocument | undefined {
  const { exists, updateTime } = write.currentDocument ?? {};
  if (exists === true && !before) throw new SdkRefusal('NOT_FOUND', 'There is no document to update.');
  if (exists === false && before) throw new SdkRefusal('ALREADY_EXISTS', 'The document already exists.');
  if (updateTime !== undefined && Date.parse(updateTime) !== before?.updatedAt) {
    throw new SdkRefusal('FAILED_PRECONDITION', 'The document has changed since it was read.');
  }
  if (!write.update) return write.delete === undefined ? before : undefined;

  const mask = write.updateMask?.fieldPaths;
  const kept = mask ? Object.entries(before?.fields ?? {}).filter(([name]) => !mask.includes(name)) : [];
  const given = Object.entries(write.update.fields).filter(([name]) => mask?.includes(name) ?? true);
  const fields = Object.fromEntries([...kept, ...given]);
  if (Buffer.byteLength(JSON.stringify(fields)) > LARGEST_DOCUMENT) {
    throw new SdkRefusal('INVALID_ARGUMENT', `A document may not exceed ${LARGEST_DOCUMENT} bytes.`);
  }
  // The time is the document's version, so it must move on even if the clock does not.
  return { fields, createdAt: before?.createdAt ?? now, updatedAt: Math.max(now, (before?.updatedAt ?? 0) + 1) };
}
