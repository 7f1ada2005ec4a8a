// A stand-in for the browser's speech. It says nothing, and a test ends each sentence with `voice.finish()`.
const voice = { voices: [], queue: [], heard: [] };

function start() {
  const [utterance] = voice.queue;
  if (utterance) voice.heard.push({ text: utterance.text, lang: utterance.lang, voice: utterance.voice.name });
}

voice.finish = (error) => {
  const utterance = voice.queue.shift();
  start();
  if (error) utterance.onerror({ error });
  else utterance.onend();
};

const synthesis = {
  getVoices: () => voice.voices,
  speak(utterance) {
    if (voice.queue.push(utterance) === 1) start();
  },
  cancel() {
    for (const utterance of voice.queue.splice(0)) setTimeout(() => utterance.onerror({ error: "interrupted" }));
  },
};

class Utterance {
  constructor(text) {
    this.text = text;
  }
}

Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
Object.assign(window, { voice, SpeechSynthesisUtterance: Utterance });
