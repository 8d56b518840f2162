import type { TFunction } from 'i18next';
import type { EditionConfig } from '#contracts/edition';
import { posterPath } from '#contracts/pages';
import type { PosterPreviews } from '#contracts/posters';
import type { PosterCard } from './PosterList';

/** `isSaved`: whether the device holds what posters are drawn from. An external map needs a connection anyway. */
export const posterCards = (
  { posters, operator }: Pick<EditionConfig, 'posters' | 'operator'>,
  previews: PosterPreviews['previews'] | undefined,
  isSaved: boolean,
  t: TFunction,
): PosterCard[] =>
  posters.map(({ slug, kind, externalUrl }) => {
    const isDrawn = externalUrl === undefined;
    const preview = previews?.find((one) => one.slug === slug);
    // As the night poster of a network with no night lines is.
    const isEmpty = isDrawn && previews !== undefined && !preview;
    return {
      text: t(`posters.${kind}`, { operator }),
      description: t(isEmpty ? 'posters.empty' : `posters.${kind}Description`),
      previewUrl: preview?.previewUrl,
      linkUrl: posterPath(slug),
      isOffline: isSaved && isDrawn,
    };
  });
