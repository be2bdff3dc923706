import type { Answer, Asked, Topic } from '../../protocol/archive'
import type { Table } from '../table/table'

export type Answerer<Name extends Topic> = (
  table: Table,
  asked: Asked<Name>,
) => Answer<Name> | Promise<Answer<Name>>
export type Answerers = { [Name in Topic]: Answerer<Name> }
