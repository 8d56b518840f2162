export { FavouriteDialog, useAlias, type FavouriteStep } from './FavouriteDialog';
export { FavouriteStar } from './FavouriteStar';
export { saveableLine, saveablePlace, saveableStop, type Saveable } from './saveable';
