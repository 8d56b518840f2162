import { Fragment, type ReactNode } from 'react';

/** Short facts in a line. When it wraps, a fact moves down whole if it can, and no line starts with a dot. */
export function Facts({ facts }: { facts: readonly string[] }): ReactNode {
  return facts.map((fact, index) => (
    <Fragment key={index}>
      <span style={{ display: 'inline-block' }}>{index < facts.length - 1 ? `${fact}\u00a0·` : fact}</span>
      {index < facts.length - 1 && ' '}
    </Fragment>
  ));
}
