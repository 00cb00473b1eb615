export { afterThisTest, lacking, tempFolder } from './context';
export { emptyDatabase, needPostgres, testDatabase } from './database';
export { smallDisk } from './disk';
export { databaseProcesses, killAll, stillAlive } from './processes';
export { runCli, spawnCli, startServer } from './product';
export { freePort, startRedis } from './redis';
export { dataFolder, recordingLogger, testServices } from './services';
export { ticketProcess } from './ticket';
