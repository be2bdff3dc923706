import { msg } from '@lingui/core/macro'

export const GO_ON = msg`Go on`
