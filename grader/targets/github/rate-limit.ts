const MINUTE = 60;

/**
 * The seconds for which GitHub asks to be left alone, or nothing when the answer is not about a rate limit.
 * `attempt` counts from 1.
 */
export function rateLimitWait({ status, headers }: Response, message: string, attempt: number): number | undefined {
  if (status !== 403 && status !== 429) return undefined;
  const retryAfter = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(retryAfter)) return Number(retryAfter);
  const reset = Number(headers.get("x-ratelimit-reset"));
  if (headers.get("x-ratelimit-remaining") === "0" && reset > 0) {
    // By GitHub's clock, since this machine's may be wrong.
    const now = Date.parse(headers.get("date") ?? "") || Date.now();
    return Math.max(0, Math.ceil(reset - now / 1000)) + 1;
  }
  return status === 429 || /rate limit/i.test(message) ? MINUTE * 2 ** (attempt - 1) : undefined;
}
