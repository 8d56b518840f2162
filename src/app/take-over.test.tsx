// @vitest-environment jsdom
import { useState } from 'react';
import { expect, it } from 'vitest';
import { takeOver } from './take-over';

function Search() {
  const [typed, setTyped] = useState('');
  return (
    <>
      <input value={typed} onChange={({ target }) => setTyped(target.value)} />
      <p>Results for {typed}</p>
    </>
  );
}

it('keeps what was typed in the gateway’s markup, and the focus', async () => {
  document.body.innerHTML = '<div id="root"><input value=""><p></p></div>';
  Object.assign(document.querySelector('input'), { value: 'A3' }).focus();
  takeOver(<Search />);
  await expect.poll(() => document.querySelector('p').textContent).toBe('Results for A3');
  expect(document.activeElement.value).toBe('A3');
});
