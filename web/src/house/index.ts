import "./house.css";
import "./fields.css";

export { CopiedRules } from "./CopiedRules";
export { EditorPage } from "./EditorPage";
export { ListPage } from "./ListPage";
export { RulesPage } from "./RulesPage";
