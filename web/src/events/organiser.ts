import "../sheet/sheet.css";
import "./events.css";

export { EventPage } from "./EventPage";
export { EventsPage } from "./EventsPage";
export { NewEventPage } from "./NewEventPage";
