import { mount } from "svelte";
import App from "./app/App.svelte";
import { isTooOld } from "./app/engine";

if (!isTooOld(navigator.userAgent)) {
  mount(App, { target: document.body });
  document.getElementById("too-old")?.remove();
}
