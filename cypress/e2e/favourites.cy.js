import { open } from '../rider.js';

it('a rider saves a stop, finds its buses at home on the next visit, and removes it', () => {
  open('/paradas/6114');
  cy.get('button[aria-label="Guardar parada"]').click();
  cy.get('dialog[open] input').clear();
  cy.get('dialog[open] input').type('Casa{enter}');
  cy.contains('Parada guardada').should('be.visible');

  open('/');
  cy.get('[role=article][aria-label="Casa"]').should('contain.text', 'Gran Vía 36').and('contain.text', 'Línea ');
  cy.get('[role=article][aria-label="Casa"] button').click();
  cy.contains('dialog[open] button', 'Quitar').click();
  cy.contains('No tienes paradas guardadas').should('be.visible');
});
