import { startPostgresCluster } from './postgres-cluster.ts';

/** The global setup of `npm run test:postgres`. */
export default async function setup({ provide }) {
  const given = process.env.TEST_POSTGRES_URL;
  const cluster = given ? undefined : await startPostgresCluster();
  provide('postgresUrl', given || cluster.url);
  return () => cluster?.destroy();
}
