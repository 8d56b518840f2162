import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function tempDir() {
  const path = mkdtempSync(join(tmpdir(), 'yallega-test-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function tempFile(content, name = 'feed.zip') {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}

export function folderOf(files) {
  const path = tempDir();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(path, name), content);
  return path;
}
