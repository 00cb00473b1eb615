export { afterThisTest, lacking, tempFolder } from './context';
export { emptyDatabase, needPostgres, testDatabase } from './database';
export { runCli, spawnCli, startServer } from './product';
export { dataFolder, recordingLogger, testServices } from './services';
