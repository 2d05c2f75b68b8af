/** The oldest version of each browser that the page works in. The build, the start-up notice and the docs follow it. */
export const OLDEST_BROWSERS = { Chrome: "111", Firefox: "115", Safari: "16.4" } as const;
