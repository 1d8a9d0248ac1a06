// A photograph of a board, and a finger to draw on it with.

import { expect } from "@playwright/test";

/** Where the board's corners lie in the photograph, as shares of it. */
export const CORNERS = [[0.2, 0.1], [0.8, 0.16], [0.94, 0.9], [0.05, 0.84]];

/** Its quarters, clockwise from the top left. */
export const QUARTERS = [[200, 60, 60], [60, 160, 60], [60, 60, 200], [230, 220, 170]];

/** A JPEG of 12 megapixels that lies on its side, and whose EXIF says so, as a phone's does. */
export async function photograph(page) {
  const url = await page.evaluate(([corners, quarters]) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 3000, height: 4000 });
    const pen = canvas.getContext("2d");
    pen.fillRect(0, 0, 3000, 4000);
    pen.setTransform(0, -4000, 3000, 0, 0, 4000);
    const meet = ([ax, ay], [bx, by], [cx, cy], [dx, dy]) => {
      const share = ((cx - ax) * (dy - cy) - (cy - ay) * (dx - cx)) / ((bx - ax) * (dy - cy) - (by - ay) * (dx - cx));
      return [ax + share * (bx - ax), ay + share * (by - ay)];
    };
    const at = (index) => corners[index % 4];
    const middle = meet(at(0), at(2), at(1), at(3));
    // The middle of a side lies on the line from the board's middle to where its neighbours meet.
    const half = (side) => meet(at(side), at(side + 1), middle, meet(at(side + 1), at(side + 2), at(side + 3), at(side)));
    quarters.forEach((colour, index) => {
      pen.fillStyle = `rgb(${colour})`;
      pen.fill(new Path2D(`M${[at(index), half(index), middle, half(index + 3)].join("L")}z`));
    });
    return canvas.toDataURL("image/jpeg");
  }, [CORNERS, QUARTERS]);
  const jpeg = Buffer.from(url.split(",")[1], "base64");
  const turnedRight = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return { name: "board.jpg", mimeType: "image/jpeg", buffer: Buffer.concat([jpeg.subarray(0, 2), turnedRight, jpeg.subarray(2)]) };
}

/** Taps and drags at shares of an element's box. The page must have `hasTouch`. */
export async function finger(page, locator) {
  const chromium = await page.context().newCDPSession(page);
  const touch = async (type, share) => {
    const box = await locator.boundingBox();
    const touchPoints = share ? [{ x: box.x + share[0] * box.width, y: box.y + share[1] * box.height }] : [];
    await chromium.send("Input.dispatchTouchEvent", { type, touchPoints });
  };
  const drag = async (from, ...way) => {
    await touch("touchStart", from);
    for (const point of way) await touch("touchMove", point);
    await touch("touchEnd");
  };
  return { tap: (at) => drag(at), drag: (from, to) => drag(from, [0, 1].map((axis) => (from[axis] + to[axis]) / 2), to) };
}

/** The one draft in the storage. */
export function storedDraft(page) {
  return page.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.startsWith("kamionem.draft."))[1]).draft);
}

export async function showTab(page, index) {
  const tab = page.locator(".editor-tabs > button").nth(index);
  await tab.click();
  await expect(tab).toHaveAttribute("aria-pressed", "true");
}
