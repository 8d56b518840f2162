import type { EditionConfig } from './edition';

/** The id of the script element in which the gateway hands the edition to the app. */
export const EDITION_ELEMENT_ID = 'edition';

/** The app's page with the edition in it. Names come from feeds, so nothing in them may close the element. */
export function withEdition(page: string, config: EditionConfig): string {
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  const element = `<script id="${EDITION_ELEMENT_ID}" type="application/json">${json}</script>`;
  return page.replace('</head>', () => `${element}</head>`);
}
