import type { Services } from '../runtime/services';
import type { StoredDefinition } from '../store/catalogue';
import { toBpmn } from './bpmn';
import type { ExportFormat } from './formats';
import { toMermaid } from './mermaid';
import { versionsOf } from './versions';

type Loaded = Pick<StoredDefinition, 'source' | 'definition'>;

const WRITERS: Record<ExportFormat, { extension: string; type: string; write(loaded: Loaded): string }> = {
  yaml: { extension: 'yaml', type: 'application/yaml', write: ({ source }) => source },
  bpmn: { extension: 'bpmn', type: 'application/xml', write: ({ definition }) => toBpmn(definition) },
  mermaid: { extension: 'mmd', type: 'text/plain', write: ({ definition }) => toMermaid(definition) },
};

export function written(loaded: Loaded, format: ExportFormat) {
  const { extension, type, write } = WRITERS[format];
  return { fileName: `${loaded.definition.name}.${extension}`, type, text: write(loaded) };
}

export async function exportProcess(services: Services, name: string, format: ExportFormat, version?: number) {
  return written((await versionsOf(services, name)).numbered(version), format);
}
