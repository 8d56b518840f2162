import { dialogOnDemand } from '../../ui/on-demand';

export const FavouriteDialog = dialogOnDemand(async () => (await import('./FavouriteDialog')).FavouriteDialog);
export const HomeAndWorkDialog = dialogOnDemand(async () => (await import('./HomeAndWorkDialog')).HomeAndWorkDialog);
