import { goToSection, open } from '../rider.js';

function choose(end, typed, name) {
  cy.contains('main button', end).click();
  cy.get('dialog[open] input[type=search]').type(typed);
  cy.contains('dialog[open] button', name).click();
}

it('a rider plans a trip, reads its steps, and is guided on it', () => {
  open('/');
  goToSection('Cómo llegar');
  choose('Origen', 'guggenheim', 'Museo Guggenheim');
  choose('Destino', 'algorta', 'Algorta');
  cy.contains('[aria-label="Rutas"] a', 'L1').click();
  cy.get('[aria-label="Pasos"]').should('contain.text', 'Plentzia').and('contain.text', 'Algorta');

  cy.contains('button', 'Empezar viaje').click();
  cy.location('pathname').should('equal', '/viaje');
  cy.get('main').should('contain.text', 'En viaje').and('contain.text', 'Algorta');
  cy.get('button[aria-label="Terminar viaje"]').click();
  cy.contains('dialog[open] button', 'Terminar viaje').click();
  cy.get('main').should('not.contain.text', 'En viaje');
});
