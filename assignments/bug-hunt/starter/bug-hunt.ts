/** Whether the year has a 29th of February. */
export function isLeapYear(year: number): boolean {
  return year % 4 === 0 && year % 100 !== 0;
}

/** How many days the month has in that year. January is month 1. */
export function daysInMonth(year: number, month: number): number {
  if (month === 2) {
    return 28;
  }
  if (month === 4 || month === 6 || month === 11) {
    return 30;
  }
  return 31;
}
