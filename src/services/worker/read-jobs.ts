import type { SqliteFile } from '../../store/location.ts';
import { connect } from '../../store/sqlite-connection.ts';
import { statementsOf } from '../../store/sqlite-statements.ts';
import { serve } from './serve.ts';

let prepare: ReturnType<typeof statementsOf> | undefined;

const READ_JOBS = {
  select(file: SqliteFile, sql: string, parameters: readonly unknown[]): unknown[] {
    prepare ??= statementsOf(connect(file, 'ro'));
    return prepare(sql).all(parameters);
  },
};

export type ReadJobs = typeof READ_JOBS;

serve(READ_JOBS);
