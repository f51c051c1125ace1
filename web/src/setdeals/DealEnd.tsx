import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { useArmed } from "../app/hooks";
import { navigate } from "../app/navigation";
import { useLoaded } from "../app/useLoaded";
import { client } from "../operations.gen";
import type { TableView } from "../protocol.gen";
import { PlayButton, ShareButton } from "./actions";
import { expertWords } from "./words";
import "./setdeals.css";

/** The foot of a set deal's result: how the expert did, and what to do next. */
export function DealEnd({ table, view }: { table: string; view: TableView }) {
  const armed = useArmed();
  const [compared, failed] = useLoaded(() => client.compareWithExpert({ tableId: table }));
  const [problem, onProblem] = useState("");
  const deal = { rules: `table-${table}`, id: view.set_deal ?? "", armed, onProblem };
  return (
    <div class="deal-end">
      <p role="status">
        {problem ||
          failed ||
          (compared ? expertWords(compared) : "The expert is playing your tiles…")}
      </p>
      <Button armed={armed} onPress={() => navigate("/")}>
        Home
      </Button>
      <ShareButton {...deal} />
      <PlayButton {...deal}>Play again</PlayButton>
      <Button look="gold" armed={armed} onPress={() => navigate(`/deal/${table}/expert`)}>
        Compare
      </Button>
    </div>
  );
}
