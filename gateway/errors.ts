/** A fault that whoever runs the gateway can mend. Its message is the whole story, so no stack trace is shown. */
export class PlainError extends Error {}

/** The innermost cause, which is the one that says something: `fetch` wraps every failure in "fetch failed". */
export function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return [...new Set(error.errors.map(reasonOf))].join('; ');
  if (!(error instanceof Error)) return String(error);
  return error.cause === undefined || error instanceof PlainError ? error.message : reasonOf(error.cause);
}

export const codeOf = (error: unknown): unknown => (error instanceof Error && 'code' in error ? error.code : undefined);

/** An outside service answered with an error status. */
export class HttpFailure extends PlainError {
  constructor(readonly status: number) {
    super(`HTTP ${status}`);
  }
}

/** An outside service must be left alone for a while. */
export class AskLater extends PlainError {
  constructor(
    message: string,
    readonly seconds: number,
  ) {
    super(message);
  }
}
