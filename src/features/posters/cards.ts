import type { TFunction } from 'i18next';
import type { EditionConfig } from '#contracts/edition';
import { posterPath } from '#contracts/pages';
import type { PosterPreviews } from '#contracts/posters';
import type { PosterCard } from './PosterList';

/** `isSaved`: whether the device holds what posters are drawn from. An external map needs a connection anyway. */
export const posterCards = (
  { posters, operator }: Pick<EditionConfig, 'posters' | 'operator'>,
  previews: PosterPreviews['previews'],
  isSaved: boolean,
  t: TFunction,
): PosterCard[] =>
  posters.map(({ slug, kind, externalUrl }) => ({
    text: t(`posters.${kind}`, { operator }),
    description: t(`posters.${kind}Description`),
    previewUrl: previews.find((preview) => preview.slug === slug)?.previewUrl,
    linkUrl: posterPath(slug),
    isOffline: isSaved && externalUrl === undefined,
  }));
