import { settings } from "../app/settings";

type Note = [hertz: number, start: number, length: number];

const clack = (at: number, pitch = 1): Note[] => [
  [1250 * pitch, at, 0.04],
  [420 * pitch, at, 0.07],
];
const tune = (gap: number, ...notes: number[]) =>
  notes.map((hertz, i): Note => [hertz, i * gap, 0.45]);

const SOUNDS = {
  tile: clack(0),
  dice: [0, 0.08, 0.15, 0.27, 0.42].flatMap((at, i) => clack(at, 1.5 - i / 10)),
  turn: tune(0, 660),
  offer: tune(0.12, 660, 880),
  call: tune(0.07, 392, 587),
  win: tune(0.12, 523, 587, 659, 784, 880, 1047),
  end: tune(0.16, 523, 440, 392),
};
export type Sound = keyof typeof SOUNDS;

let audio: AudioContext | null = null;
let voiceUnlocked = false;

/** Browsers allow sound and speech only once a tap has started them. */
export function unlockAudio() {
  if (settings().sounds && "AudioContext" in window) {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  }
  if (settings().speech && !voiceUnlocked) {
    voiceUnlocked = true;
    speak(" ");
  }
}

export function playSound(sound: Sound) {
  if (!settings().sounds || audio?.state !== "running") return;
  for (const [hertz, start, length] of SOUNDS[sound]) {
    const at = audio.currentTime + start;
    const tone = audio.createOscillator();
    const volume = audio.createGain();
    tone.frequency.value = hertz;
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(0.09, at + 0.004);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

export function speak(words: string) {
  if (!words || !settings().speech || !("speechSynthesis" in window)) return;
  // Better to skip a tile than to fall behind the play.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = "en-AU";
  speechSynthesis.speak(utterance);
}
