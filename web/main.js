import { start } from "./shell/start.jsx";

if (document.body.dataset.engine !== "failed") {
  start();
  document.getElementById("unfinished")?.remove();
}
