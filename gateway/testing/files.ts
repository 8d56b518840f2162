import { mkdtempSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function tempDir() {
  const path = mkdtempSync(join(tmpdir(), 'yallega-test-'));
  // A gateway that has just closed may still be finishing a write.
  onTestFinished(() => rm(path, { recursive: true, force: true, maxRetries: 3 }));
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
