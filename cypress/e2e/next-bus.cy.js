import { DEPARTURES, expectTitle, open } from '../rider.js';

it('a rider searches for a stop, and sees its next buses', () => {
  open('/');
  cy.contains('main a', 'Parada, línea o dirección').click();
  cy.get('input[type=search]').type('gran via 36');
  cy.contains('main a', 'Parada 6114').click();

  expectTitle('Gran Vía 36');
  cy.location('pathname').should('equal', '/paradas/6114');
  cy.contains(DEPARTURES, 'Línea 56').should('contain.text', 'hacia Sagrado Corazón').and('contain.text', 'en directo');
});
