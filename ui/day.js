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
