// A day is a UTC date such as 2030-01-31, and a week is named by its Monday.

export const DAY_MS = 86_400_000;

/** @param {number} time */
export const dayOf = (time) => new Date(time).toISOString().slice(0, 10);

/** @param {string} day */
export function weekOf(day) {
  const daysSinceMonday = (new Date(day).getUTCDay() + 6) % 7;
  return dayOf(Date.parse(day) - daysSinceMonday * DAY_MS);
}
