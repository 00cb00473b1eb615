import type { Permission } from '@/server/auth/roles';
import type { Phrase } from '@/server/words';
import type { IconName } from '../ui/icon';

export interface Place {
  href: string;
  label: Phrase;
  icon: IconName;
  permission?: Permission;
}

export const PLACES: { title?: Phrase; places: Place[] }[] = [
  {
    places: [
      { href: '/', label: ['Overview', 'Vue d’ensemble'], icon: 'home' },
      { href: '/queue', label: ['Work queue', 'File de travail'], icon: 'tasks' },
      { href: '/cycles', label: ['Cycles', 'Cycles'], icon: 'cycle' },
      { href: '/stock', label: ['Stock', 'Stock'], icon: 'box' },
    ],
  },
  {
    title: ['Analysis', 'Analyse'],
    places: [
      { href: '/reports', label: ['Reports', 'Rapports'], icon: 'bars' },
      { href: '/scorecards', label: ['Scorecards', 'Évaluations'], icon: 'gauge' },
      { href: '/processes', label: ['Processes', 'Processus'], icon: 'flow' },
    ],
  },
  {
    title: ['Traffic', 'Échanges'],
    places: [
      { href: '/inbox', label: ['Inbox', 'En attente'], icon: 'tray' },
      { href: '/documents', label: ['Documents', 'Documents'], icon: 'page' },
      { href: '/files', label: ['Files', 'Fichiers'], icon: 'folder' },
      { href: '/deliveries', label: ['Deliveries', 'Envois'], icon: 'send' },
    ],
  },
  {
    title: ['Administration', 'Administration'],
    places: [
      { href: '/parties', label: ['Partners', 'Partenaires'], icon: 'building' },
      { href: '/reference', label: ['Reference data', 'Référentiel'], icon: 'grid' },
      { href: '/admin/users', label: ['Users', 'Utilisateurs'], icon: 'person', permission: 'administer' },
      { href: '/admin/tokens', label: ['Tokens', 'Jetons'], icon: 'key', permission: 'administer' },
      { href: '/audit', label: ['Audit log', 'Journal d’audit'], icon: 'list', permission: 'audit' },
      { href: '/admin/health', label: ['Health', 'État du système'], icon: 'pulse', permission: 'audit' },
      { href: '/api-reference', label: ['API reference', 'Référence de l’API'], icon: 'code' },
    ],
  },
];
