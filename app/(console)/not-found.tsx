export { NotFound as default } from '@/components/ui/dead-ends';
