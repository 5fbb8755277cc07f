/**
 * Offer a link in a touch device's own share sheet. Call it while the user's press still counts.
 * @param {ShareData} data
 * @returns {Promise<"shared" | "cancelled" | "unavailable">}
 */
export async function openShareSheet(data) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return "unavailable";
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The second is a press while the sheet is still open.
    const names = ["AbortError", "InvalidStateError"];
    return error instanceof DOMException && names.includes(error.name)
      ? "cancelled"
      : "unavailable";
  }
}
