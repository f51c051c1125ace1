import "./sheet.css";
import "./print.css";

export { EditPage, WatchPage } from "./SheetPage";
export { SheetsPage } from "./SheetsPage";
