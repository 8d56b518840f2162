import { chromium, type Page } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inScratch, measure, percentile } from './measure';

const SIDE = 100;
/** About 150 m, which is denser than any real network over so large an area. */
const SPACING = { lat: 0.00135, lng: 0.00185 };
const PAN_FRAMES = 120;

/** A square of stops, with a line along each row. */
function writeFeed(folder: string): void {
  const range = [...Array(SIDE).keys()];
  const cells = range.flatMap((row) => range.map((column) => ({ row, column, id: row * SIDE + column + 1 })));
  const clock = (minutes: number): string =>
    `${8 + Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, '0')}:00`;
  const tables = {
    agency: ['agency_name,agency_url,agency_timezone', 'Grid,https://example.org,Europe/Madrid'],
    calendar: [
      'service_id,monday,tuesday,wednesday,thursday,friday,saturday,sunday,start_date,end_date',
      'all,1,1,1,1,1,1,1,20250101,20251231',
    ],
    routes: ['route_id,route_short_name,route_type', ...range.map((row) => `${row},${row + 1},3`)],
    trips: ['route_id,service_id,trip_id', ...range.map((row) => `${row},all,${row}`)],
    stops: [
      'stop_id,stop_name,stop_lat,stop_lon',
      ...cells.map(
        ({ row, column, id }) => `${id},Calle ${id},${43.2 + row * SPACING.lat},${-3 + column * SPACING.lng}`,
      ),
    ],
    stop_times: [
      'trip_id,arrival_time,departure_time,stop_id,stop_sequence',
      ...cells.map(({ row, column, id }) => `${row},${clock(column)},${clock(column)},${id},${column}`),
    ],
  };
  for (const [name, rows] of Object.entries(tables)) writeFileSync(join(folder, `${name}.txt`), rows.join('\n'));
}

// These run in the page, and are text because this project is compiled without the browser's types.
const FRAME = 'new Promise(requestAnimationFrame)';
const MAP = `document.querySelector('[role=application]')`;
const PAN = `(async () => {
  const send = (type, step) => ${MAP}.dispatchEvent(
    new MouseEvent(type, { bubbles: true, button: 0, clientX: 200 + 300 * Math.sin(step / 19), clientY: 400 + 300 * Math.sin(step / 12) }));
  const times = [];
  send('mousedown', 0);
  let last = await ${FRAME};
  for (let step = 1; step <= ${PAN_FRAMES}; step++) {
    send('mousemove', step);
    const now = await ${FRAME};
    times.push(now - last);
    last = now;
  }
  send('mouseup', ${PAN_FRAMES});
  return times;
})()`;
const zoomWith = (label: string): string => `(async () => {
  document.querySelector('[aria-label=${label}]').click();
  await ${FRAME};
  await ${FRAME};
})()`;

async function report(page: Page, url: string): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  // Unlike the clock, this does not count what else the machine is doing.
  const workedMs = async (): Promise<number> => {
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };

  await page.goto(`${url}/mapa`);
  await page.waitForSelector('[aria-busy=false] canvas');
  console.log(`Opening the page with ${SIDE * SIDE} stops: ${(await workedMs()).toFixed(0)} ms of work`);
  for (let zoom = 14; zoom > 10; zoom--) await page.evaluate(zoomWith('Alejar'));
  for (let zoom = 11; zoom <= 17; zoom++) {
    const start = await workedMs();
    await page.evaluate(zoomWith('Acercar'));
    const zoomed = await workedMs();
    const frames = await page.evaluate<number[]>(PAN);
    const perFrame = ((await workedMs()) - zoomed) / PAN_FRAMES;
    const [median, slow] = [0.5, 0.95].map((share) => percentile(frames, share).toFixed(0));
    console.log(
      `Zoom ${zoom}: ${(zoomed - start).toFixed(0)} ms of work to draw, ${perFrame.toFixed(1)} ms for a frame of dragging; ` +
        `frames last ${median} ms (median), ${slow} ms (95th percentile)`,
    );
  }
}

export const benchMap = (): Promise<void> =>
  inScratch(async (folder) => {
    const browser = await chromium.launch({ executablePath: process.env.YALLEGA_TEST_BROWSER });
    try {
      writeFeed(folder);
      const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2 };
      // With no zoom animation, a zoom's time is all drawing.
      const page = await browser.newPage({ ...phone, reducedMotion: 'reduce' });
      await measure(['serve', '--offline', '--port', '0', '--data-dir', folder, '--gtfs', folder], (url) =>
        report(page, url),
      );
    } finally {
      await browser.close();
    }
  });
