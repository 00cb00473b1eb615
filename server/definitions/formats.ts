export const EXPORT_FORMATS = ['yaml', 'bpmn', 'mermaid'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
