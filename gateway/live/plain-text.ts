import { decodeHTMLStrict } from 'entities';

const MOST_CHARACTERS = { read: 50_000, kept: 4000 };
const UNSEEN = /<!--[\s\S]*?(?:-->|$)|<(script|style|head)\b[\s\S]*?(?:<\/\1\s*>|$)/gi;
const LINE_BREAKS = /<\/?(?:br|p|div|li|ul|ol|tr|h[1-6])\b[^<>]*>/gi;
/** "< 5 min", "A <-> B" and "<info@example.org>" are not tags. */
const TAGS = /<\/?[a-z][a-z\d:-]*(?:[\s/][^<>]*)?>|<![^<>]*>/gi;

/** An operator's text, which may be HTML, as plain lines. */
export function plainText(written: string): string {
  const bare = written
    .slice(0, MOST_CHARACTERS.read)
    .replace(UNSEEN, '')
    .replace(LINE_BREAKS, '\n')
    .replace(/<\/t[dh]>/gi, ' ')
    .replace(TAGS, '');
  const text = decodeHTMLStrict(bare)
    .split(/[\r\n]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter((line) => line !== '')
    .join('\n');
  return text.length > MOST_CHARACTERS.kept ? `${text.slice(0, MOST_CHARACTERS.kept)}…` : text;
}
