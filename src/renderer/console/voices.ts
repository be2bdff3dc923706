import { LANGUAGES, primaryOf } from '../../model/text/languages'

type Voice = Pick<SpeechSynthesisVoice, 'name' | 'lang' | 'localService' | 'default'>

/** macOS's comic and robotic voices. It has them in many languages, and lists them among the real ones. */
const NOVELTY =
  /^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley|Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Fred|Good News|Jester|Junior|Kathy|Organ|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox)( |$)/
/** Its usual voices. They are named too, because a Mac in another language renames some of those above. */
const USUAL =
  /^(Daniel|Samantha|Karen|Moira|Mónica|Paulina|Anna|Thomas|Amélie|Luciana|Joana|Kyoko|Otoya)( |$)/
const REFINED = /premium|enhanced|natural/i

/** eSpeak offers every voice again in about a hundred disguises, such as “German+Robosoft”. */
const isDisguise = ({ name }: Voice): boolean => name.includes('+')

/** The voices for a language, the best first. One that sends its text to a server is never among them. */
export function rankVoices<Each extends Voice>(voices: readonly Each[], language: string): Each[] {
  function score(voice: Voice): number {
    const { name, lang } = voice
    const merits = [
      !NOVELTY.test(name),
      voice.default,
      USUAL.test(name) || REFINED.test(name),
      lang.replace('_', '-') === LANGUAGES[language]?.locale,
      REFINED.test(name),
    ]
    // Each merit outweighs all of those after it.
    return merits.reduce((total, has) => total * 2 + Number(has), 0)
  }
  return voices
    .filter((voice) => voice.localService && !isDisguise(voice))
    .filter(({ lang }) => primaryOf(lang) === primaryOf(language))
    .sort((left, right) => score(right) - score(left))
}
