export const THEMES = [
  'V2_LightBlueB',
  'V2_LightBlue',
  'V2_LightCyan',
  'V2_LightGreenB',
  'V2_LightGreen',
  'V2_LightYellow',
  'V2_LightOrange',
  'V2_LightRed',
  'V2_LightPink',
  'V2_LightPurple',
  'V2_LightBeige',
  'V2_LightGray',
  'V2_DarkBlueB',
  'V2_DarkBlue',
  'V2_DarkGreen',
  'V2_DarkBrown',
  'V2_DarkRed',
  'V2_DarkPink',
  'V2_DarkPurple',
  'V2_DarkBlack',
] as const;

export type ThemeName = (typeof THEMES)[number];
export type Scheme = 'light' | 'dark';

/** What following the system gives. */
export const SYSTEM_THEMES: Record<Scheme, ThemeName> = { light: 'V2_LightBlueB', dark: 'V2_DarkBlueB' };

/** A light theme has dark content. */
export const schemeOf = (theme: ThemeName): Scheme => (theme.startsWith('V2_Dark') ? 'dark' : 'light');

/** Undefined for a name that this release does not know, which then follows the system. */
export const themeNamed = (name: string | null): ThemeName | undefined => THEMES.find((theme) => theme === name);
