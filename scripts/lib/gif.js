// Films a page through Chromium's screencast, and encodes the frames as a looping GIF.

import { encode } from "modern-gif";
import { PNG } from "pngjs";

/** @typedef {{ png: Buffer, time: number }} Frame What the page shows from `time`, in milliseconds. */

/** The last picture rests this long before the loop begins again. */
const REST_MS = 1500;

/**
 * The frames that a page paints while a scene is played on it.
 *
 * @param {import("@playwright/test").Page} page
 * @param {number} width of the frames, at most the page's
 * @param {() => Promise<void>} play
 */
export async function record(page, width, play) {
  /** @type {Frame[]} */
  const frames = [];
  const onFrame = (/** @type {{ data: string, sessionId: number }} */ { data, sessionId }) => {
    frames.push({ png: Buffer.from(data, "base64"), time: performance.now() });
    return session.send("Page.screencastFrameAck", { sessionId });
  };
  const session = await page.context().newCDPSession(page);
  session.on("Page.screencastFrame", onFrame);
  await session.send("Page.startScreencast", { format: "png", maxWidth: width });
  try {
    await play();
  } finally {
    session.off("Page.screencastFrame", onFrame);
    await session.send("Page.stopScreencast");
  }
  return frames;
}

/**
 * Keeps the last frame of each tick, so that whatever comes to rest is seen at rest.
 *
 * @param {Frame[]} frames
 * @param {number} tick in milliseconds; a GIF counts in tens of them
 */
export async function toGif(frames, tick) {
  const kept = [...new Map(frames.map(({ png, time }) => [Math.floor(time / tick) * tick, png]))];
  const pictures = kept.map(([time, png], index) => {
    const { width, height, data } = PNG.sync.read(png);
    const until = kept[index + 1]?.[0] ?? time + REST_MS;
    return { width, height, data: new Uint8ClampedArray(data), delay: until - time };
  });
  const [{ width, height }] = pictures;
  return Buffer.from(await encode({ width, height, frames: pictures, looped: true }));
}
