// The README's pictures, from the demo network on a weekday morning.
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import type { Ride } from '#contracts/ride';
import { toIso } from '#transit/time/units';
import { inScratch, measure } from '../../bench/measure';

const MORNING = '2027-01-13T07:30:00Z';
const PHONE = { viewport: { width: 430, height: 860 }, deviceScaleFactor: 2 };
const DESKTOP = { viewport: { width: 1280, height: 760 } };
const TRIP = '/planificador?from=guggenheim&to=stop:2-17';
const TRIP_IN_TOWN = '/planificador?from=stop:5152&to=stop:2-12';

const FAVOURITES = {
  stopFavs: [
    { stopCode: '6114', name: 'Casa' },
    { stopCode: '2-8', name: 'Metro' },
    { stopCode: '5105', name: 'Trabajo' },
  ],
};

const browser = await chromium.launch({ executablePath: process.argv[2] });

async function withDemo<T>(now: string, use: (url: string) => Promise<T>): Promise<T> {
  const outcomes: Promise<T>[] = [];
  await inScratch((folder) =>
    measure(['serve', '--offline', '--demo', '--now', now, '--port', '0', '--data-dir', folder], async (url) => {
      outcomes.push(use(url));
      // Whatever happens, the gateway is stopped.
      await Promise.allSettled(outcomes);
    }),
  );
  return outcomes[0];
}

async function open(url: string, options: BrowserContextOptions, slices: Record<string, object> = {}): Promise<Page> {
  const localStorage = Object.entries(slices).map(([slice, data]) => ({
    name: `yallega:demo:${slice}`,
    value: JSON.stringify({ version: 1, data }),
  }));
  const page = await browser.newPage({
    locale: 'es-ES',
    timezoneId: 'Europe/Madrid',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
    ...options,
  });
  await page.goto(url);
  // The font is optional, so only a second visit is sure to use it.
  await page.reload();
  await page.locator('#root[data-live]').waitFor();
  return page;
}

/** Once the page shows `text`, and has stopped loading. */
async function pictureOf(page: Page, text: string): Promise<Buffer> {
  await page.getByText(text).first().waitFor();
  await page.waitForLoadState('networkidle');
  await page.waitForTimeout(1000);
  return page.screenshot();
}

const openFirstRoute = (page: Page): Promise<void> =>
  page.getByRole('list', { name: 'Rutas' }).getByRole('link').first().click();

async function startRide(page: Page): Promise<Ride> {
  await openFirstRoute(page);
  await page.getByRole('button', { name: 'Empezar viaje' }).click();
  await page.getByRole('heading', { name: 'En viaje' }).waitFor();
  const stored = await page.evaluate<string>('localStorage["yallega:demo:ride"]');
  return (JSON.parse(stored) as { data: { current: Ride } }).data.current;
}

/** The same ride later on, with the rider on its last vehicle, some stops from the end. */
function pictureOfRide(ride: Ride): Promise<Buffer> {
  const leg = ride.legs.length - 1;
  const { stops } = ride.legs[leg];
  const { lat, lng, time } = stops[stops.length - 4];
  const current: Ride = { ...ride, progress: { phase: 'riding', leg, since: stops[0].time } };
  const options = { ...PHONE, permissions: ['geolocation'], geolocation: { latitude: lat, longitude: lng } };
  return withDemo(toIso(time), async (url) =>
    pictureOf(await open(`${url}/viaje`, { ...options, colorScheme: 'dark' }, { ride: { current } }), 'por GPS'),
  );
}

async function frame(pictures: Buffer[], { width, height }: typeof PHONE.viewport, path: string): Promise<void> {
  const images = pictures.map((picture) => `<img src="data:image/png;base64,${picture.toString('base64')}">`);
  const page = await browser.newPage();
  await page.setContent(`
    <style>
      main { display: flex; gap: 24px; width: max-content }
      img { width: ${width}px; height: ${height}px; border: 1px solid #8888; border-radius: 20px }
    </style>
    <main>${images.join('')}</main>`);
  await page.locator('main').screenshot({ path, omitBackground: true });
  console.log(path);
}

try {
  const { phones, desktop, ride } = await withDemo(MORNING, async (url) => {
    const planner = await open(url + TRIP, PHONE);
    const wide = await open(url + TRIP_IN_TOWN, DESKTOP);
    await openFirstRoute(wide);
    return {
      phones: [
        await pictureOf(await open(url, PHONE, { favourites: FAVOURITES }), 'Trabajo'),
        await pictureOf(await open(`${url}/paradas/6114`, PHONE), 'En directo'),
        await pictureOf(planner, 'Sale a las'),
      ],
      desktop: await pictureOf(wide, 'Empezar viaje'),
      ride: await startRide(planner),
    };
  });
  await frame([...phones, await pictureOfRide(ride)], PHONE.viewport, 'docs/images/phones.png');
  await frame([desktop], DESKTOP.viewport, 'docs/images/desktop.png');
} finally {
  await browser.close();
}
