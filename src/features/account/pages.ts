export { AccountPage } from './AccountPage';
export { CredentialPage } from './CredentialPage';
export { GoogleSignInPage } from './GoogleSignInPage';
export { PastedCodePage } from './PastedCodePage';
