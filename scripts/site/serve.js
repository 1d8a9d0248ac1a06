// Serves dist/ until interrupted.

import { serve } from "../lib/server.js";

// Browsers keep saved games by address, so the port stays the same whenever it can.
const USUAL_PORT = 8989;

const chosen = process.env.PORT;
const { url } = await serve("dist", { port: Number(chosen ?? USUAL_PORT) }).catch((error) => {
  if (chosen !== undefined) {
    console.error(`error: cannot serve on port ${chosen}: ${error.message}`);
    process.exit(1);
  }
  console.warn(`Port ${USUAL_PORT} is taken. Games saved there will not show at this other address.`);
  return serve("dist");
});
console.log(`\nPlay at ${url}\nPress Ctrl+C to stop.`);
