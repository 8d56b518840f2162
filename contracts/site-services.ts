import { z } from 'zod';

const address = z.url({ protocol: /^https?$/, error: 'expected an http or https address' });
const text = z.string().trim().min(1, 'must not be empty');

/** The part of the --site file that turns on ads and telemetry. All of it is public. */
export const siteServices = {
  admob: z.boolean().optional().describe('The wrappers show AdMob’s ads'),
  adsense: z
    .strictObject({
      client: text,
      slot: text,
      layoutKey: text,
      consentScriptUrl: address.describe('A certified consent platform, which must define __tcfapi'),
      scriptUrl: address.optional(),
    })
    .optional(),
  privateAds: z
    .array(z.strictObject({ title: text, text, url: address }))
    .min(1)
    .optional(),
  analytics: z
    .strictObject({ web: text, android: text, ios: text, scriptUrl: address })
    .partial()
    .optional()
    .describe('A Google Analytics id for each client type'),
  errorReportingDsn: address.optional(),
};

export type SiteServices = z.infer<z.ZodObject<typeof siteServices>>;
