export const DEPARTURES = '[aria-label="Próximas salidas"] button';

/** The gateway's markup looks ready before its buttons work, so this waits until the app is running. */
export function open(path, options = {}) {
  cy.visit(path, options);
  cy.get('#root[data-live]');
}

export const goToSection = (name) => cy.contains('nav a', name).click();

export const expectTitle = (text) => cy.get('h1').should('have.text', text);
