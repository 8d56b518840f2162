import type { ComponentType } from 'react';
import { loadPurchaseFlow } from '../../platform/flows/purchase';
import { AccountPage } from './AccountPage';

export { CredentialPage } from './CredentialPage';
export { GoogleSignInPage } from './GoogleSignInPage';
export { PastedCodePage } from './PastedCodePage';

/** It reads the entitlement, and so needs the purchase machine too. */
export const loadAccountPage = (): Promise<ComponentType> => loadPurchaseFlow().then(() => AccountPage);
