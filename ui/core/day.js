// Calendar days, written `2026-12-25`, in the player's own time zone.

/** @param {Date} date */
export const dayOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/**
 * Noon, which no change to summer time can move to another day.
 * @param {string} day
 */
export const dateOf = (day) => new Date(`${day}T12:00`);

export const today = () => dayOf(new Date());

/** In milliseconds, and just past it. */
export const untilMidnight = () => new Date().setHours(24, 0, 0, 50) - Date.now();

/**
 * Whether every day of a date's month is among these.
 * @param {Date} date
 * @param {(day: string) => unknown} isAmong
 */
export function isWholeMonth(date, isAmong) {
  const [year, month] = [date.getFullYear(), date.getMonth()];
  const length = new Date(year, month + 1, 0).getDate();
  return Array.from({ length }, (_, i) => dayOf(new Date(year, month, i + 1, 12))).every(isAmong);
}
