import { DEPARTURES, expectTitle, open } from '../rider.js';

const MOYUA = { latitude: 43.2631, longitude: -2.9351, accuracy: 10 };

it('a rider finds the nearest stop from where they stand', () => {
  open('/cerca', {
    onBeforeLoad({ navigator }) {
      navigator.geolocation.getCurrentPosition = (hear) => hear({ coords: MOYUA });
    },
  });
  cy.get('main [role=article]').first().should('contain.text', 'Moyua').and('contain.text', 'Línea L1');
  cy.get('main [role=article] a').first().click();

  expectTitle('Moyua');
  cy.get(DEPARTURES).should('contain.text', 'Plentzia');
});
