/** Words that only look as if they came from a shorter one: a sweater is no form of sweat. */
export const standAloneWords: ReadonlySet<string> = new Set(
  [
    'banner bitter brother buffer butter career corner counter dinner drawer dresser flower',
    'former hammer jumper ladder letter liver lobster manner master meter mother number pitcher',
    'poster sewer shoulder shower slipper summer supper sweater temper tender tower trailer wicker',
    'digest earnest forest honest interest modest',
    'bed feed need seed shed sled speed weed wicked',
    'ceiling earring evening herring morning pudding sibling stocking',
    'bit bore dove ground left rose saw wound',
    'news physics shorts pants goods',
    'early happy hardly holy petty phony ready silly tidy tiny',
    'battery gallery surgery',
    'apartment basement comment department pigment',
    'mission notion passion portion question station',
    'animal capital cardinal general internal mineral',
    'broker computer outdoor outer pastor predator prior radiator river stranger suitor equator',
    'emotion option position ration vacation massive negative passive positive relative',
    'literal medical partial rational topical comic ironic organism parish assist insist flagship',
    'crazy dozen easy heavy honey many steady wary portable probable suitable stove might',
    'business capable fortress witness organic vanish finish polish punish',
    'ruthless wireless awful grateful kitten mitten linen heaven chicken',
  ].flatMap((row) => row.split(' ')),
)

/** Relatives that neither the lemmatizer nor an ending connects. */
export const irregularBases: ReadonlyMap<string, string> = new Map([
  ['people', 'person'],
  ['dice', 'die'],
  ['actress', 'actor'],
  ['waitress', 'waiter'],
  ['length', 'long'],
  ['strength', 'strong'],
  ['width', 'wide'],
  ['depth', 'deep'],
  ['height', 'high'],
  ['warmth', 'warm'],
  ['growth', 'grow'],
  ['flight', 'fly'],
  ['fiery', 'fire'],
  ['hungry', 'hunger'],
  ['angry', 'anger'],
  ['wintry', 'winter'],
  ['scientist', 'science'],
  ['grey', 'gray'],
  ['aluminium', 'aluminum'],
  ['jewellery', 'jewelry'],
  ['pyjama', 'pajama'],
  ['tyre', 'tire'],
  ['disc', 'disk'],
])

/** Of three-letter words, those that build compounds. Others turn up by accident: bar, gain. */
export const shortHalves: readonly string[] = [
  'air bag bed bow box boy cow cup day dog egg eye fly fox gun hot ice jaw',
  'key law lip mud net nut oil pot saw sea sky sun tax tea toe top toy way web',
].flatMap((row) => row.split(' '))

/** Words in their own right that are usually just an ending: mission is not miss and ion. */
export const falseHalves: readonly string[] = [
  'age',
  'ant',
  'ate',
  'ion',
  'ice',
  'ore',
  'red',
  'ten',
]
