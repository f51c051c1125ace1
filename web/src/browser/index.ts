export { engineReady } from "./engine";
