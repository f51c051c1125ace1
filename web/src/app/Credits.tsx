import { publicFile } from "./navigation";
import "./credits.css";

/** The icons' licence asks for this link wherever they are shown. */
export function Credits() {
  return (
    <a class="credits" href={publicFile("licences.txt")} target="_blank" rel="noopener">
      Credits
    </a>
  );
}
