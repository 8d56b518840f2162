// @vitest-environment jsdom
import { renderHook } from '@testing-library/react';
import { expect, it } from 'vitest';
import { startI18n } from '../i18n';
import { EditionContext } from '../platform/edition';
import { useModeName } from './useModeName';

it.each([
  ['en', 'US', 'Subway'],
  ['en', 'ES', 'Metro'],
  ['es', 'US', 'Metro'],
])('in %s, calls a metro in %s "%s"', async (locale, regionCode, expected) => {
  await startI18n(locale);
  const wrapper = ({ children }) => <EditionContext value={{ regionCode }}>{children}</EditionContext>;
  expect(renderHook(useModeName, { wrapper }).result.current('subway')).toBe(expected);
});
