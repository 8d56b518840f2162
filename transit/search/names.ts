import type { Lexicon, TermId } from './lexicon';

export interface Name {
  terms: TermId[];
  /** By word, the part of the name that it is in. "Times Sq - 42 St" has two, and riders use either. */
  parts: number[];
  /** Which word is a house number, as in "Gran Vía 36" but not "W 36 St"; else -1. */
  houseAt: number;
  /** For a name other than the one that riders see. */
  cost: number;
}

/** Sets of a name's words are kept as bits. */
const MOST_WORDS = 30;

export function nameOf(text: string, lexicon: Lexicon, cost = 0): Name {
  const name: Name = { terms: [], parts: [], houseAt: -1, cost };
  text.split(/[/|()（）–—]|-(?!\d)/).forEach((part, index) => {
    const ids = lexicon.idsIn(part).slice(0, MOST_WORDS - name.terms.length);
    for (const id of ids) {
      name.terms.push(id);
      name.parts.push(Math.min(index, MOST_WORDS));
    }
    if (ids.length > 1 && lexicon.terms[ids[ids.length - 1]].role === 'number') name.houseAt = name.terms.length - 1;
  });
  return name;
}

/** If a name holds one of a place's names, the same with each of the others in its stead. */
export function renamed(name: Name, placeNames: readonly Name[], { terms }: Lexicon, cost: number): Name[] {
  const isHeld = (id: TermId): boolean => name.terms.includes(id) || terms[id].role === 'filler';
  const held = placeNames.find((own) => own.terms.every(isHeld));
  if (!held) return [];
  const rest = [...name.terms.keys()].filter((at) => !held.terms.includes(name.terms[at]));
  const part = name.parts[name.terms.findIndex((id) => held.terms.includes(id))];
  return placeNames
    .filter((other) => other !== held && other.terms.length + rest.length <= MOST_WORDS)
    .map((other) => ({
      terms: [...other.terms, ...rest.map((at) => name.terms[at])],
      parts: [...other.terms.map(() => part), ...rest.map((at) => name.parts[at])],
      houseAt: rest.includes(name.houseAt) ? other.terms.length + rest.indexOf(name.houseAt) : -1,
      cost,
    }));
}
