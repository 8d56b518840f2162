import { DEPARTURES, expectTitle, open } from '../rider.js';

it('a rider searches for a stop, and sees its next buses', () => {
  open('/');
  cy.contains('main a', 'Parada, línea o dirección').click();
  cy.get('input[type=search]').type('gran via 36');
  cy.contains('main a', 'Parada 6114').click();

  expectTitle('Gran Vía 36');
  cy.location('pathname').should('equal', '/paradas/6114');
  cy.get(`${DEPARTURES}[aria-label^="Línea 56 "]`)
    .should('have.attr', 'aria-label')
    .and('match', /^Línea 56 hacia Sagrado Corazón, .*en directo/);
});
