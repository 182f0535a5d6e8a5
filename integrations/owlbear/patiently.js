// Owlbear limits how fast an extension may write to the scene, and how fast it may broadcast.

const PAUSES = [250, 1000, 2000]; // milliseconds

/** @param {() => Promise<void>} write */
export async function patiently(write) {
  for (const pause of PAUSES) {
    try {
      return await write();
    } catch (refusal) {
      if (/** @type {any} */ (refusal).error?.name !== "RateLimitHit") throw refusal;
      await new Promise((resume) => setTimeout(resume, pause));
    }
  }
  return write();
}
