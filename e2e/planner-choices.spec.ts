import { gtfsFiles } from '../gateway/testing/gtfs';
import { button, expect, holdTime, nowFlags, stored, test } from './fixtures';

const NOW = '2027-01-13T09:00:00Z';
const EVERY_TEN = [10, 20, 30, 40, 50].map((minute) => `A 10:${minute}, C 10:${minute + 3}, F 10:${minute + 8}`);

const cardsOf = (page) => page.getByRole('list', { name: 'Rutas' }).getByRole('listitem');

async function open(page, serveFeed, query = '') {
  await holdTime(page, NOW);
  const url = await serveFeed(gtfsFiles([...EVERY_TEN, 'A 22:30, C 22:33, F 22:38']), nowFlags('10:00'));
  await page.goto(`${url}/planificador?from=stop:A&to=stop:F${query}`);
}

test('one way is one card, with its other departures inside it', async ({ page, serveFeed }) => {
  await open(page, serveFeed);
  const rides = cardsOf(page).filter({ hasText: 'Sale a las' });
  await expect(rides).toHaveText([/10:10 – 10:18.*Cada 10 min.*10:20.*10:30/]);
  await rides.getByRole('link', { name: 'Salir a las 10:30' }).click();
  await expect(page.getByRole('list', { name: 'Pasos' })).toContainText(/Peña A\s+10:30/);
});

test('the last way home is one tap, and its link keeps that', async ({ page, context, serveFeed }) => {
  await open(page, serveFeed);
  await button(page, 'El último').click();
  await expect(cardsOf(page).first()).toContainText(/22:30 – 22:38.*Último de la noche/);
  await cardsOf(page).first().getByRole('link').first().click();
  const friend = await context.newPage();
  await friend.goto(page.url());
  await expect(friend.getByText('Último de la noche')).toBeVisible();
});

test('a chosen time does not offer what has left since', async ({ page, serveFeed }) => {
  await open(page, serveFeed, `&departure=${NOW}`);
  await expect(cardsOf(page).first()).toContainText('10:10 – 10:18');
  await page.clock.setFixedTime(new Date('2027-01-13T09:11:00Z'));
  await expect(cardsOf(page).first()).toContainText('10:20 – 10:28');
});

test('a preference is saved, and travels with a trip', async ({ page, serveFeed }) => {
  await open(page, serveFeed);
  await button(page, 'Medios').click();
  await page.getByLabel('Prefiero').selectOption({ label: 'Menos transbordos' });
  await button(page, 'Aceptar').click();
  await expect(cardsOf(page).getByRole('link').first()).toHaveAttribute('href', /prefer=FEWER_TRANSFERS/);
  await page.reload();
  await expect(cardsOf(page).getByRole('link').first()).toHaveAttribute('href', /prefer=FEWER_TRANSFERS/);
});

test('a time to arrive that can no longer be made says so, and offers to leave now', async ({ page, serveFeed }) => {
  await open(page, serveFeed, '&arrival=2027-01-13T09:19:00Z');
  await expect(cardsOf(page).first()).toContainText('10:10 – 10:18');
  await page.clock.setFixedTime(new Date('2027-01-13T09:11:00Z'));
  await expect(page.getByText('Las rutas para esa hora ya han salido.')).toBeVisible();
  await page.getByRole('link', { name: 'Salir ahora' }).click();
  await expect(cardsOf(page).filter({ hasText: '10:20 – 10:28' })).toBeVisible();
});

test('turning off a shared link’s last option does not bring back the rider’s own', async ({ page, serveFeed }) => {
  await open(page, serveFeed);
  await button(page, 'Sin escaleras').click();
  await expect.poll(async () => (await stored(page, 'planner', 'bilbao'))?.stepFree).toBe(true);
  await page.goto(`${page.url()}&avoid=train`);
  await page.getByRole('button', { name: /^Medios/ }).click();
  await page.getByRole('switch', { name: 'Tren' }).click();
  await button(page, 'Aceptar').click();
  await expect(page).toHaveURL(/options=none$/);
  await expect(button(page, 'Sin escaleras')).toHaveAttribute('aria-pressed', 'false');
});

test('a shared trip’s options go on to its other routes, and are not saved', async ({ page, serveFeed }) => {
  await open(page, serveFeed);
  const own = page.url();
  await page.goto(`${own.replace('?', '/ruta?')}&departure=${NOW}&stepFree=1&route=gone`);
  await page.getByRole('link', { name: 'Ver otras rutas' }).click();
  await expect(button(page, 'Sin escaleras')).toHaveAttribute('aria-pressed', 'true');
  await expect(cardsOf(page).getByRole('link').first()).toHaveAttribute('href', /stepFree=1/);
  const shared = page.url();
  await page.goto(own);
  await expect(button(page, 'Sin escaleras')).toHaveAttribute('aria-pressed', 'false');
  await page.goto(shared);
  await button(page, 'Medios').click();
  // As on a slow phone, the second change comes before the address has taken the first.
  await page.evaluate(() => (history.back = () => undefined));
  await page.getByLabel('Prefiero').selectOption({ label: 'Menos a pie' });
  await page.getByRole('switch', { name: 'Tren' }).click();
  await page.evaluate(() => delete history.back && history.back());
  await expect(page).toHaveURL(/avoid=train&stepFree=1&prefer=LESS_WALKING#choose=options$/);
  await expect(page.getByRole('switch', { name: 'Tren' })).not.toBeChecked();
  await button(page, 'Aceptar').click();
  await expect(page).toHaveURL(/avoid=train&stepFree=1&prefer=LESS_WALKING$/);
  await button(page, 'Sin escaleras').click();
  await expect(button(page, 'Sin escaleras')).toHaveAttribute('aria-pressed', 'false');
});

test('a card points out a long wait on the way, and a later departure that is the last', async ({
  page,
  serveFeed,
}) => {
  await holdTime(page, NOW);
  const trips = ['A 19:00, C 19:05', 'A 20:00, C 20:05', 'C 19:55, F 20:00', 'C 20:55, F 21:00'];
  const stops = 'stop_id,stop_name,stop_lat,stop_lon\nA,A,43.26,-2.95\nC,C,43.26,-2.85\nF,F,43.26,-2.75';
  const url = await serveFeed({ ...gtfsFiles(trips), 'stops.txt': stops }, nowFlags('10:00'));
  await page.goto(`${url}/planificador?from=stop:A&to=stop:F&departure=2027-01-13T17:55:00Z`);
  await expect(cardsOf(page).filter({ hasText: 'Sale a las' })).toHaveText([/50 min de espera.*20:00 \(último\)/]);
});
