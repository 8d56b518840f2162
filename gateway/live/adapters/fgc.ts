import { z } from 'zod';
import { PlainError } from '../../errors';
import { isUrl } from '../../outside';
import { jsonIn, request, requestMessage, type Adapter } from '../adapter';
import { polledSource } from '../polled-source';
import { realtimeMessages } from './gtfs-realtime';

const recordsSchema = z.object({ results: z.array(z.object({ file: z.object({ url: z.url() }) })).min(1) });

/** FGC's open-data portal gives a record that says where the current GTFS-Realtime file is. */
export const fgc: Adapter = (context) => {
  const { url } = context.setup;
  async function currentFile(): Promise<string> {
    if (!isUrl(url)) return url;
    const { file } = jsonIn(await request(context, url), recordsSchema).results[0];
    if (new URL(file.url).origin !== new URL(url).origin) throw new PlainError('its record points to another host');
    return file.url;
  }
  return polledSource(
    context,
    context.ids,
    realtimeMessages(context, async () => requestMessage(context, await currentFile())),
  );
};
