import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, TestRunner } from 'vitest';
import { afterThisTest, tempFolder } from './context';

/** Mounts a small file system, which can run out of blocks and of inodes. The test is skipped where it may not mount. */
export function smallDisk(megabytes: number, folder = tempFolder()) {
  mkdirSync(folder, { recursive: true });
  const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m,nr_inodes=3000`, 'tmpfs', folder]);
  if (mount.status !== 0) {
    const { name, context } = TestRunner.getCurrentTest();
    const why = `Only root, on Linux, can mount a disk to fill (${mount.error?.message ?? String(mount.stderr).split('\n')[0]}).`;
    // The reporter only counts skipped tests.
    process.stderr.write(`Skipped: ${name}. ${why}\n`);
    context.skip(why);
  }
  afterThisTest(async () => spawnSync('umount', ['--lazy', folder]));
  const ballast = join(folder, '.ballast');
  return {
    folder,
    fill() {
      mkdirSync(ballast);
      expect(() => writeFileSync(join(ballast, 'blocks'), Buffer.alloc(megabytes * 2 ** 20 + 1))).toThrow('ENOSPC');
      expect(() => {
        for (let inode = 0; ; inode++) writeFileSync(join(ballast, String(inode)), '');
      }).toThrow('ENOSPC');
    },
    free: () => rmSync(ballast, { recursive: true }),
  };
}
