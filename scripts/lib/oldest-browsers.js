/** The oldest browsers that the page runs in. web/boot.js turns older ones away. */
export const OLDEST_BROWSERS = { safari: "16.4", chrome: "111", firefox: "115" };
