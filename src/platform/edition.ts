import { createContext, use } from 'react';
import type { EditionConfig } from '#contracts/edition';
import { EDITION_ELEMENT_ID } from '#contracts/page-data';

export function readEdition(): EditionConfig {
  const json = document.getElementById(EDITION_ELEMENT_ID)?.textContent;
  if (!json) throw new Error('The page has no edition in it. It must be served by the Ya Llega gateway.');
  return JSON.parse(json) as EditionConfig;
}

export const EditionContext = createContext<EditionConfig | undefined>(undefined);

export function useEdition(): EditionConfig {
  const edition = use(EditionContext);
  if (!edition) throw new Error('useEdition needs an EditionContext above it.');
  return edition;
}
