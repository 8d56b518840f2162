// As in e2e/fixtures.ts, neither the service worker nor the pack may answer at a moment of its own choosing.
Cypress.on('window:before:load', (window) => {
  Reflect.deleteProperty(window.Navigator.prototype, 'serviceWorker');
});

beforeEach(() => {
  cy.intercept('/v1/pack/manifest', { statusCode: 503 });
});
