import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../app/Button";
import { Dialog } from "../app/Dialog";
import { ON_DEVICE } from "../app/edition";
import { downloadLink, type FileRequest, fetchFile } from "../app/transport";
import "./devices.css";

type Props = { file: FileRequest; children: ComponentChildren };

const NO_WAY = ON_DEVICE
  ? "This device would not save or send the file. Nothing is lost. Close this and try again."
  : "The home-screen app cannot save this file. Open Sparrow in Safari and save it there. " +
    "If Safari does not list it, first use “Link another device” in Settings.";

/** Every file is offered by this. An iPad's home-screen app cannot download, but it can share. */
export function Download({ file: request, children }: Props) {
  if ("standalone" in navigator && navigator.standalone) {
    return <ShareFile file={request}>{children}</ShareFile>;
  }
  return (
    <a class="button plain" {...downloadLink(request)}>
      {children}
    </a>
  );
}

function ShareFile({ file: request, children }: Props) {
  const [held, setHeld] = useState<File | string | null>(null);
  const [busy, setBusy] = useState(false);
  const close = () => setHeld(null);

  const share = async (file: File, again: boolean) => {
    // There is no share sheet on a plain HTTP address.
    if (!navigator.canShare?.({ files: [file] })) return setHeld(NO_WAY);
    try {
      await navigator.share({ files: [file] });
      close();
    } catch (error) {
      // The sheet opens only just after a press, so a slow fetch needs a second one.
      if ((error as Error).name === "AbortError") close();
      else setHeld(again ? NO_WAY : file);
    }
  };
  const begin = () => {
    setBusy(true);
    fetchFile(request)
      .then((file) => share(file, false))
      .catch((error: Error) => setHeld(error.message))
      .finally(() => setBusy(false));
  };
  const file = held instanceof File ? held : null;
  return (
    <>
      <Button armed={!busy} onPress={begin}>
        {children}
      </Button>
      {held && (
        <Dialog
          title={file ? "Your file is ready" : "The file was not saved"}
          about={file ? file.name : String(held)}
          name="file"
          onClose={close}
        >
          <div class="buttons">
            {file && (
              <Button look="gold" onPress={() => share(file, true)}>
                Save or send
              </Button>
            )}
            <Button onPress={close}>Close</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
