import type { Statement } from 'better-sqlite3'
import type { ChangeDetector } from './change-detector'
import type { Db } from './database'

/** A connection that keeps its statements and, given a detector, knows whether its file is still its own. */
export class Store {
  private readonly statements = new Map<string, Statement>()

  constructor(
    readonly db: Db,
    private readonly detector?: ChangeDetector,
  ) {}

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

  protected write(work: () => void): void {
    if (this.detector && !this.db.inTransaction) this.detector.ownWrite(work)
    else work()
  }
}
