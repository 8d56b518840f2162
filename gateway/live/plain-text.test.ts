import { expect, it } from 'vitest';
import { plainText } from './plain-text';

it.each([
  ['<p>L&iacute;nea <b>56</b></p><p>Desv&#237;o&nbsp;hoy<br/>y ma&ntilde;ana</p>', 'Línea 56\nDesvío hoy\ny mañana'],
  ['<style>p{color:red}</style><script>alert(1)</script><!-- note -->Obras <img src=x onerror="a()">', 'Obras'],
  ['<ul><li>A</li><li><a href="https://example.org">B</a></li></ul>', 'A\nB'],
  ['Esperas < 5 min, A <-> B, R&D, <info@example.org>', 'Esperas < 5 min, A <-> B, R&D, <info@example.org>'],
  ['example.org?a=1&copy=2', 'example.org?a=1&copy=2'],
  ['  uno \r\n\r\n dos\u0000 ', 'uno\ndos'],
])('reads %j', (written, text) => expect(plainText(written)).toBe(text));

it('cuts an endless text short', () => expect(plainText('a'.repeat(1e6))).toBe(`${'a'.repeat(4000)}…`));
