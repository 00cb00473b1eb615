'use client';

export { Failed as default } from '@/components/ui/dead-ends';
