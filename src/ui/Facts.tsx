import { Fragment, type ReactNode } from 'react';

/** Short facts in a line. When it wraps, a fact moves down whole if it can, and no line starts with a dot. */
export function Facts({ facts: given }: { facts: readonly (string | false | undefined)[] }): ReactNode {
  const facts = given.flatMap((fact) => (fact ? [fact] : []));
  // An empty line keeps its height, for the facts to come.
  if (facts.length === 0) return '\u00a0';
  return facts.map((fact, index) => (
    <Fragment key={index}>
      <span style={{ display: 'inline-block' }}>{index < facts.length - 1 ? `${fact}\u00a0·` : fact}</span>
      {index < facts.length - 1 && ' '}
    </Fragment>
  ));
}
