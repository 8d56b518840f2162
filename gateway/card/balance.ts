import { z } from 'zod';
import type { CardBalance, CardTitle } from '#contracts/card-reading';
import { parseDay, type Day } from '#transit/time/units';

const field = z
  .union([z.string(), z.number()])
  .nullish()
  .transform((value) => String(value ?? '').trim() || null);

const titleSchema = z
  .object({
    name: field,
    validityZones: field,
    chargeState: field,
    trips: field,
    finishChargeDate: field,
    finalDateValCharge: field,
  })
  .nullish();

export const crtmBalanceSchema = z.object({
  cardNumber: field,
  orderCode: field,
  cardOrderNumber: field,
  blockedApp: z.unknown().optional(),
  titTemp: titleSchema,
  titMV1: titleSchema,
  titMV2: titleSchema,
  titMV3: titleSchema,
});

/** Dates are Madrid's wall time, so the day is read as written. */
const dayOf = (text: string | null): Day | null => parseDay((text ?? '').slice(0, 10)) ?? null;

function titlesOf(title: z.infer<typeof titleSchema>, isPass: boolean): CardTitle[] {
  if (!title?.name) return [];
  return [
    {
      name: title.name,
      zones: title.validityZones,
      trips: !isPass && /^\d+$/.test(title.trips ?? '') ? Number(title.trips) : null,
      lastDay: isPass ? (dayOf(title.finalDateValCharge) ?? dayOf(title.finishChargeDate)) : null,
      isExpired: title.chargeState?.toUpperCase() === 'CADUCADO',
    },
  ];
}

/** Leaves out the rider's profiles, which can tell of age or disability. */
export const balanceOf = (card: z.infer<typeof crtmBalanceSchema>): CardBalance => ({
  cardNumber: card.cardNumber ?? ([card.orderCode, card.cardOrderNumber].filter(Boolean).join(' ') || null),
  isBlocked: String(card.blockedApp) === 'true',
  titles: [
    ...titlesOf(card.titTemp, true),
    ...[card.titMV1, card.titMV2, card.titMV3].flatMap((title) => titlesOf(title, false)),
  ],
});
