import { Button } from "../app/Button";
import { useArmed } from "../app/hooks";
import { navigate } from "../app/navigation";
import type { PracticeView } from "../protocol.gen";

export const tryAgainPath = ({ rules, hand }: PracticeView) =>
  `/practise?${new URLSearchParams({ rules, hand })}`;

/** The foot of the result, when the one deal at a practice table is over. */
export function PracticeEnd({ practising }: { practising: PracticeView }) {
  const armed = useArmed();
  const { made, name, rules } = practising;
  return (
    <>
      <p role="status">{made ? `You made ${name}. Well played!` : `Not ${name} this time.`}</p>
      <Button armed={armed} onPress={() => navigate("/")}>
        Home
      </Button>
      <Button
        armed={armed}
        onPress={() => navigate(`/practise?${new URLSearchParams({ rules })}`, { replace: true })}
      >
        Another hand
      </Button>
      <Button
        look="gold"
        armed={armed}
        onPress={() => navigate(tryAgainPath(practising), { replace: true })}
      >
        Try again
      </Button>
    </>
  );
}
