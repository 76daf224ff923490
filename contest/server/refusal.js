/** A request that is turned down. `cause` is for programs, and the message for people. */
export class Refusal extends Error {
  /**
   * @param {number} statusCode
   * @param {string} cause
   * @param {string} message
   */
  constructor(statusCode, cause, message) {
    super(message, { cause });
    this.statusCode = statusCode;
  }
}
