import "./house.css";
import "./fields.css";

export { EditorPage } from "./EditorPage";
export { ListPage } from "./ListPage";
export { RulesPage } from "./RulesPage";
