const LINE_FEED = 0x0a;
const QUOTE = 0x22;

const isPlain = (code: number): boolean => code > 0x20 && code < 0x7f;

/** One row's cells, kept as places in the file's text. A feed has a hundred million, so only those asked for are cut out. */
export class CellList {
  length = 0;
  private text = '';
  /** A cell lies between two neighbours of these. */
  private readonly edges = [-1];

  /** Takes the cells of the line at `start`, and gives where it ends. Undefined if it is quoted, and needs a parser. */
  scan(text: string, start: number, delimiter: number): number | undefined {
    const { edges } = this;
    let count = 0;
    let at = start;
    edges[0] = start - 1;
    for (; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code === delimiter) edges[++count] = at;
      else if (code === LINE_FEED) break;
      else if (code === QUOTE) return undefined;
    }
    edges[++count] = at;
    this.text = text;
    this.length = count;
    return at;
  }

  set(cells: readonly string[]): void {
    this.edges[0] = -1;
    for (let at = 0; at < cells.length; at++) this.edges[at + 1] = this.edges[at] + 1 + cells[at].length;
    // By a character that no cell holds, so that `without` tells any two rows apart.
    this.text = cells.join('\0');
    this.length = cells.length;
  }

  /** Trimmed, and empty if there is no such cell. */
  at(index: number): string {
    if (index < 0 || index >= this.length) return '';
    const { text } = this;
    const start = this.edges[index] + 1;
    const end = this.edges[index + 1];
    if (start === end) return '';
    const cell = text.slice(start, end);
    return isPlain(text.charCodeAt(start)) && isPlain(text.charCodeAt(end - 1)) ? cell : cell.trim();
  }

  /** The row as it is written, but for the cells at some rising indexes. */
  without(indexes: readonly number[]): string {
    let rest = '';
    let from = 0;
    for (const index of indexes) {
      if (index >= this.length) break;
      if (index > from) rest += this.text.slice(this.edges[from] + 1, this.edges[index] + 1);
      from = index + 1;
    }
    return from < this.length ? rest + this.text.slice(this.edges[from] + 1, this.edges[this.length]) : rest;
  }

  isBlank(): boolean {
    for (let index = 0; index < this.length; index++) if (this.at(index) !== '') return false;
    return true;
  }
}
