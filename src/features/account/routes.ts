import type { ComponentType } from 'react';
import { replace, type LoaderFunction, type RouteObject } from 'react-router-dom';
import { PAGES, settingsPaths } from '#contracts/pages';
import { holdCredential, withoutCredential } from '../../platform/accounts/credential';
import { loadFlows } from '../../platform/flows/registry';
import { lazyPage } from '../../ui/page';

const page = (name: keyof typeof import('./pages')) => async (): Promise<ComponentType> =>
  (await Promise.all([import('./pages'), loadFlows()]))[0][name];

/** Takes the token out of the address at once, without waiting for the page's code, which may never arrive. */
const takeCredential: LoaderFunction = ({ request }) => {
  const url = new URL(request.url);
  const fragment = new URLSearchParams(location.pathname === url.pathname ? location.hash.slice(1) : '');
  const idToken = fragment.get('id_token') ?? url.searchParams.get('idToken');
  if (idToken === null) return null;
  holdCredential(idToken);
  if (location.pathname === url.pathname) history.replaceState(history.state, '', withoutCredential(url));
  return replace(withoutCredential(url));
};

const bare = { allowBottomNavbar: false, allowBottomAd: false };

export const accountRoutes: RouteObject[] = [
  ...lazyPage(settingsPaths.account, page('AccountPage')),
  ...lazyPage(settingsPaths.pastedCode, page('PastedCodePage')),
  ...lazyPage(PAGES.googleSignIn, page('GoogleSignInPage'), bare),
  { ...lazyPage(PAGES.googleCredential, page('CredentialPage'), bare)[0], loader: takeCredential },
];
