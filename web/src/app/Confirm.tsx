import { Button } from "./Button";
import { Dialog } from "./Dialog";
import { useArmed } from "./hooks";

type Props = { title: string; about?: string; action: string; onYes: () => void; onNo: () => void };

export function Confirm({ title, about = "", action, onYes, onNo }: Props) {
  const armed = useArmed();
  return (
    <Dialog title={title} about={about} name="confirm" onClose={onNo}>
      <div class="buttons">
        <Button look="gold" onPress={onNo}>
          Go back
        </Button>
        <Button armed={armed} onPress={onYes}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
