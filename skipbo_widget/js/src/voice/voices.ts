/** Which of the browser's voices reads. */

/** Apple's devices list these beside the ordinary voices, and Safari calls every voice the default. */
const JOKES =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
/** Their names are translated, but not their addresses. */
const JOKE_ADDRESSES = /^com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex$)[A-Z])/;

/** Some devices name a language in three letters, as in "eng-US-f000". */
function languageOf(tag: string): string {
  const [code = ""] = tag.split(/[-_]/);
  return /^[a-z]{2,3}$/i.test(code) ? new Intl.Locale(code).language : "";
}

/** One on the device comes first, since the browser's others send the text away. */
export function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const rank = (voice: SpeechSynthesisVoice) =>
    8 * Number(voice.localService) +
    4 * Number(!JOKES.test(voice.name) && !JOKE_ADDRESSES.test(voice.voiceURI)) +
    2 * Number(voice.default) +
    Number(navigator.languages.includes(voice.lang));
  return (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => languageOf(voice.lang) === languageOf(language))
    .sort((a, b) => rank(b) - rank(a))[0];
}
