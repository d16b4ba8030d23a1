export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: number,
    /** For a 429. */
    readonly retryAfterSeconds = 0.05,
  ) {
    super(`Refused with ${code}`);
  }
}
