import { DEPARTURES, expectTitle, goToSection, open } from '../rider.js';

it('a rider looks up a line, turns it round, and opens one of its stops', () => {
  open('/');
  goToSection('Líneas');
  cy.get('input[type=search]').type('sagrado');
  cy.contains('main a', 'La Peña - Sagrado Corazón').click();
  expectTitle('La Peña - Sagrado Corazón');

  cy.contains('[role=tab]', 'Hacia La Peña').click();
  cy.get('[role=tabpanel] ol a').first().should('contain.text', 'Sagrado Corazón');
  cy.contains('[role=tabpanel] ol a', 'Zamakola').click();
  expectTitle('Zamakola');
  cy.get(DEPARTURES).should('contain.text', 'La Peña');
});
