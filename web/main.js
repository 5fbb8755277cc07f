import { start } from "./shell/start.jsx";

if (window.headStart) start();
