import { reactive, readonly, ref } from "@vue/reactivity";

import { play } from "./play.js";

const deep = (value) => (value && typeof value === "object" ? new Proxy(value, { get: (...args) => deep(Reflect.get(...args)) }) : value);

for (const wrap of [(value) => new Proxy(value, {}), deep, reactive, readonly, (value) => ref(value).value]) {
  console.log(JSON.stringify(await play(wrap)));
}
