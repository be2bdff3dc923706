import { HOUSE_SET } from '../../../kit/define-game'
import type { Text } from '../../../model/text/message'
import type { Panel, DisplayView } from '../../../model/screens/display-view'

/** The part of the display that depends on the stage of the night. */
export type Picture = Omit<
  DisplayView<Text>,
  'look' | 'blank' | 'testCard' | 'demo' | 'join' | 'hurried' | 'call'
>

export function poster(picture: Partial<Picture> & Pick<Picture, 'headline' | 'say'>): Picture {
  return {
    art: null,
    title: 'Parlour',
    titled: picture.title !== undefined,
    progress: '',
    cue: null,
    seats: [],
    clock: null,
    figure: null,
    notes: [],
    set: HOUSE_SET,
    moment: { kind: 'title' },
    board: null,
    suspense: false,
    paused: false,
    ...picture,
    panels: withRows(picture.panels ?? []),
  }
}

export function withRows(panels: Panel<Text>[]): Panel<Text>[] {
  return panels.filter((panel) => panel.rows.length > 0)
}
