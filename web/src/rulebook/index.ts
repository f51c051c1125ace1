export { CardPage } from "./CardPage";
export { Reader } from "./Reader";
export { RulebookPage } from "./RulebookPage";
