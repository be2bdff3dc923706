import type { Statement } from 'better-sqlite3'
import { createCatalogue } from '../../engine/catalogue'
import { searchKey } from '../../model/text/text'
import type { ChangeDetector } from '../sqlite/change-detector'
import type { Db } from '../sqlite/database'

/** A connection to the history, or to a backup of it. The queries are in the files beside this one. */
export class HistoryStore {
  private readonly statements = new Map<string, Statement>()

  /** Only the history in use needs a detector. One that is only checked or counted needs no catalogue. */
  constructor(
    readonly db: Db,
    readonly catalogue = createCatalogue([]),
    private readonly detector?: ChangeDetector,
  ) {
    db.function('search_key', { deterministic: true }, (text) => searchKey(String(text)))
  }

  /** Whether what is saved now would be found at the next launch. */
  get onDisk(): boolean {
    return this.db.open && this.detector?.unchanged === true
  }

  get isSwappedForCopy(): boolean {
    return this.detector?.isSwappedForCopy === true
  }

  /** Goes up with every row that this connection writes. */
  get rowsWritten(): number {
    return Number(this.column('SELECT total_changes()')[0])
  }

  close(): void {
    this.db.close()
    this.detector?.close()
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.prepared(sql)
      .pluck(false)
      .all(...values) as Row[]
  }

  /** The first column of each row. */
  column<Value = string>(sql: string, ...values: unknown[]): Value[] {
    return this.prepared(sql)
      .pluck()
      .all(...values) as Value[]
  }

  hasRows(sql: string, ...values: unknown[]): boolean {
    return this.prepared(sql).get(...values) !== undefined
  }

  run(sql: string, ...values: unknown[]): void {
    this.write(() => this.prepared(sql).run(...values))
  }

  inTransaction(work: () => void): void {
    this.write(this.db.transaction(work))
  }

  private prepared(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.db.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }

  private write(work: () => void): void {
    if (this.detector && !this.db.inTransaction) this.detector.ownWrite(work)
    else work()
  }
}
