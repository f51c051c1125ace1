export { GamePage } from "./GamePage";
export { HistoryPage } from "./HistoryPage";
export { ReplayPage } from "./ReplayPage";
