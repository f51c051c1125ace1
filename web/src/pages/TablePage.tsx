import { useState } from "preact/hooks";
import { usePage, useSettled } from "../app/hooks";
import { Notice, type PageProps } from "../app/router";
import { SettingsDialog } from "../app/SettingsDialog";
import { SealButton } from "../fair/Fairness";
import { useConnection } from "../play/connection";
import { useNews } from "../play/news";
import { Play } from "../play/Play";
import { Undo } from "../play/Undo";
import { Confetti } from "../result/Confetti";
import { Ending } from "../result/Ending";
import { Tools } from "../table/Tools";

/** A live table: the connection, and whichever screen the game has come to. */
export function TablePage({ params }: PageProps) {
  const id = params.id ?? "";
  const [news, hear] = useNews();
  const { update, prompt, online, refusal, answer, send } = useConnection(id, hear);
  const [inSettings, setInSettings] = useState(false);
  // A short break in the connection is not worth an alarm.
  const lost = useSettled(online, 1200) && !online;
  usePage(update?.view.rules_name ?? "Table", update?.view.game);

  if (refusal?.final) return <Notice title="This table cannot be opened">{refusal.message}</Notice>;
  if (!update) {
    return (
      <Notice title="Setting the table…">
        {refusal?.message ?? (lost && "Sparrow cannot be reached just now. Still trying.")}
      </Notice>
    );
  }

  const { view } = update;
  const trouble = lost
    ? "The connection is lost. Your game is saved. Reconnecting…"
    : refusal?.message;
  const tools = (
    <Tools items={[{ label: "Settings", onPress: () => setInSettings(true) }]}>
      {!view.result && <SealButton table={id} view={view} />}
      <Undo view={view} onUndo={(decision) => send({ type: "undo", decision })} />
    </Tools>
  );
  return (
    <main
      class="live"
      data-game={view.game}
      data-phase={view.phase}
      data-prompt={prompt?.id ?? ""}
      data-seq={update.seq}
      data-deal={view.deal}
      data-speed={view.speed}
      data-connection={online ? "online" : "offline"}
    >
      {view.result && !news.finale ? (
        <Ending
          key={view.deal}
          table={id}
          view={view}
          result={view.result}
          prompt={prompt}
          tools={tools}
          onAnswer={answer}
        />
      ) : (
        <Play id={id} update={update} prompt={prompt} news={news} tools={tools} onAnswer={answer} />
      )}
      {news.cheering && <Confetti game={view.game} />}
      <div role="alert">{trouble && <p class="trouble">{trouble}</p>}</div>
      <div class="unseen" role="log" aria-live="polite" aria-label="What has happened">
        {news.log.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
      {inSettings && (
        <SettingsDialog
          speed={view.speed}
          onSpeed={(speed) => send({ type: "speed", speed })}
          onClose={() => setInSettings(false)}
        />
      )}
    </main>
  );
}
