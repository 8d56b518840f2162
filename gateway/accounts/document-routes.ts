import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { sessionOf, type Embedded } from './context';
import { parse, SdkRefusal } from './refusal';
import { isAllowed } from './rules';
import { applyWrite, LARGEST_DOCUMENT, targetOf, writeSchema } from './writes';

export const PROJECT_ID = 'yallega';
const ROOT = `projects/${PROJECT_ID}/databases/(default)/documents/`;
const DOCUMENTS = `/v1/projects/${PROJECT_ID}/databases/:database/documents`;
const MOST_AT_ONCE = 10;

const batchGetSchema = z.object({ documents: z.array(z.string()).max(MOST_AT_ONCE) });
const commitSchema = z.object({ writes: z.array(writeSchema).max(MOST_AT_ONCE) });

const denied = (): SdkRefusal => new SdkRefusal('PERMISSION_DENIED', 'Missing or insufficient permissions.');
const timestamp = (milliseconds: number): string => new Date(milliseconds).toISOString();

function allowedPath(access: 'read' | 'write', name: string, uid: string): string {
  const path = name.slice(ROOT.length);
  if (name.startsWith(ROOT) && isAllowed(access, path, uid)) return path;
  throw denied();
}

/** The two calls of Firestore that its Lite SDK makes for single documents. */
export function addDocumentRoutes(app: FastifyInstance, embedded: Embedded): void {
  const { database, clock } = embedded;
  const options = { schema: { hide: true }, bodyLimit: 2 * LARGEST_DOCUMENT };

  async function riderOf(request: FastifyRequest): Promise<string> {
    const token = request.headers.authorization?.replace(/^Bearer /, '');
    if (token === undefined) throw denied();
    const { account } = await sessionOf(embedded, request, 'id', token).catch((error: unknown) => {
      throw error instanceof SdkRefusal ? new SdkRefusal('UNAUTHENTICATED', error.message) : error;
    });
    return account.uid;
  }

  app.post(`${DOCUMENTS}::batchGet`, options, async (request) => {
    const uid = await riderOf(request);
    const readTime = timestamp(clock() * 1000);
    return parse(batchGetSchema, request.body).documents.map((name) => {
      const document = database.document(allowedPath('read', name, uid));
      if (!document) return { missing: name, readTime };
      const { fields, createdAt, updatedAt } = document;
      return { found: { name, fields, createTime: timestamp(createdAt), updateTime: timestamp(updatedAt) }, readTime };
    });
  });

  app.post(`${DOCUMENTS}::commit`, options, async (request) => {
    const uid = await riderOf(request);
    const { writes } = parse(commitSchema, request.body);
    const now = Math.floor(clock() * 1000);
    const writeResults = database.atomically(() =>
      writes.map((write) => {
        const path = allowedPath(write.verify === undefined ? 'write' : 'read', targetOf(write), uid);
        const after = applyWrite(database.document(path), write, now);
        if (write.delete !== undefined) database.deleteDocument(path);
        else if (write.update && after) database.putDocument(path, uid, after);
        return after ? { updateTime: timestamp(after.updatedAt) } : {};
      }),
    );
    return { writeResults, commitTime: timestamp(now) };
  });
}
