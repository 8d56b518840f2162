import { pathOf, settingsPaths } from '#contracts/pages';

export const accountPath = (postLoginRedirectUrl?: string): string =>
  pathOf(settingsPaths.account[0], {}, { postLoginRedirectUrl });

export const pastedCodePath = (postLoginRedirectUrl?: string): string =>
  pathOf(settingsPaths.pastedCode[0], {}, { postLoginRedirectUrl });
