/**
 * Turns a time on a collector's clock into one on the server's. `sentAt` is what that clock showed
 * as the request left; nothing in the request can have happened later.
 */
export function clockCorrection(sentAt: Date, now: Date): (time: Date) => Date {
  return (time) => new Date(now.getTime() - Math.max(sentAt.getTime() - time.getTime(), 0));
}
