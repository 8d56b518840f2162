// GTFS Fares v1.
import { groupBy } from '#transit/collections';
import type { Ticket } from '#transit/timetable/tariff';
import { amountIn, countIn, currencyIn, labelIn } from './cells';
import { idIn } from './ids';
import { readTable, type FeedReader } from './table';

export async function readTickets(reader: FeedReader): Promise<Ticket[]> {
  const tickets = new Map<string, Ticket>();
  await readTable(reader, 'fare_attributes.txt', ['fare_id', 'price', 'currency_type'], (row) => {
    const id = labelIn(row, 'fare_id');
    const amount = amountIn(row, 'price');
    const currency = currencyIn(row, 'currency_type');
    const [transfers, seconds] = ['transfers', 'transfer_duration'].map((column) => countIn(row, column));
    if (amount === undefined || amount < 0 || !currency) return row.drop('fare with no valid price and currency');
    if ([transfers, seconds].includes(NaN)) return row.drop('fare whose transfers or their duration is not a number');
    if (tickets.has(id)) return row.drop('fare whose id was already used');
    const agency = idIn(row, 'agency_id', reader.ids.agencies) || undefined;
    // Feeds write a duration of 0 for none.
    tickets.set(id, {
      id,
      payment: 'single',
      amount,
      currency,
      agency,
      transfers,
      seconds: seconds === 0 ? undefined : seconds,
      rules: [],
    });
  });
  await readTable(reader, 'fare_rules.txt', ['fare_id'], (row) => {
    const ticket = tickets.get(labelIn(row, 'fare_id'));
    if (!ticket) return row.drop('rule of an unknown fare');
    const zoneIn = (column: string): string => idIn(row, column, reader.ids.zones);
    ticket.rules.push([
      idIn(row, 'route_id', reader.ids.routes),
      zoneIn('origin_id'),
      zoneIn('destination_id'),
      zoneIn('contains_id'),
    ]);
  });

  // An adult's, a child's and a day pass are often listed with no rule, and nothing says which is which.
  const unruled = [...tickets.values()].filter(({ rules }) => rules.length === 0);
  for (const alike of groupBy(unruled, ({ agency, transfers, seconds }) =>
    [agency, transfers, seconds].join(),
  ).values()) {
    for (const { id } of alike.some(({ amount }) => amount !== alike[0].amount) ? alike : []) {
      reader.findings.note('dropped', 'fare that no rule tells from another of a different price', id);
      tickets.delete(id);
    }
  }
  return [...tickets.values()];
}
