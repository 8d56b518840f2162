/** A question that has no answer. The gateway and the offline pack both send it on, as the API's error. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}
