/** A file to send, or one that the browser would not open. */
export interface Chosen {
  /** With its folders, where a folder was chosen. */
  name: string;
  open(): Promise<File>;
}

/** Folders hold things such as `.DS_Store` and `.git`, which nobody means to send. */
function isHidden(name: string): boolean {
  return name.startsWith('.');
}

function inNameOrder(files: Chosen[]): Chosen[] {
  return files.toSorted((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
}

function plain(file: File): Chosen {
  return { name: file.webkitRelativePath || file.name, open: async () => file };
}

export function pickedFiles(files: FileList): Chosen[] {
  const visible = [...files].filter(({ webkitRelativePath }) => !webkitRelativePath.split('/').slice(1).some(isHidden));
  return inNameOrder(visible.map(plain));
}

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;
const isFile = (entry: FileSystemEntry): entry is FileSystemFileEntry => entry.isFile;

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  // Each call gives a hundred entries at most.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  const name = entry.fullPath.slice(1);
  if (isFile(entry)) return [{ name, open: () => new Promise((resolve, reject) => entry.file(resolve, reject)) }];
  try {
    const children = isFolder(entry) ? await childrenOf(entry) : [];
    return (await Promise.all(children.filter((child) => !isHidden(child.name)).map(filesUnder))).flat();
  } catch (error) {
    return [{ name, open: () => Promise.reject(error) }];
  }
}

/** Must be called during the drop event, after which the browser empties the transfer. */
export async function droppedFiles({ items }: DataTransfer): Promise<Chosen[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [plain(file)] : [];
  });
  return inNameOrder((await Promise.all(found)).flat());
}
