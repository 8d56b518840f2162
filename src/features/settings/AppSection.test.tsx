// @vitest-environment jsdom
import { cleanup, fireEvent, screen } from '@testing-library/react';
import { afterEach, expect, it } from 'vitest';
import { renderInWrapper } from '../../ui/testing/in-app';
import { AppSection } from './AppSection';

afterEach(cleanup);

const RATE = { name: 'Valorar la app' };
const site = {
  apps: { bilbao: { name: 'Bus', androidPackageName: 'org.example', iosUrl: 'https://example.org/ios' } },
};

it.each([
  [{}, 'https://play.google.com/store/apps/details?id=org.example&referrer=utm_source%3Dsettings'],
  [{ appStore: 'amazonApps', packageName: 'org.fire' }, 'https://www.amazon.com/gp/mas/dl/android?p=org.fire'],
  [{ client: 'ios' }, 'https://example.org/ios'],
])('in %j the app is rated at %s', async (client, url) => {
  await renderInWrapper(<AppSection />, { client, site });
  expect(screen.getByRole('link', RATE).href).toBe(url);
});

it('asks the wrapper for its own review form where no store is listed', async () => {
  const { told } = await renderInWrapper(<AppSection />);
  fireEvent.click(screen.getByRole('button', RATE));
  await expect.poll(() => told('requestReview')).toEqual([{}]);
});
