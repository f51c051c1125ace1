import "./sheet.css";
import "./print.css";

export { CopiedSheet } from "./CopiedSheet";
export { EditPage, SheetPage, WatchPage } from "./SheetPage";
export { SheetsPage } from "./SheetsPage";
