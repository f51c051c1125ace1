export { ComparePage } from "./ComparePage";
export { DealPage, DealsPage } from "./DealPages";
