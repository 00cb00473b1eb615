'use client';

import { Command } from 'cmdk';
import { useRouter } from 'next/navigation';
import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { Answer } from '../cycles/answer';
import { useLanguage, useWords } from '../language';
import { Failure } from '../ui/failure';
import { Icon } from '../ui/icon';
import { type Choice, groupsFor, type Place } from './choices';
import { useSearch } from './use-search';
import { caveatOn, searchWords } from './words';

const LONGEST_SEARCH = 250;

/** Ctrl-C keeps its meaning wherever some text is selected. */
function asksForCopy({ key, ctrlKey, metaKey, target }: KeyboardEvent): boolean {
  const selected =
    target instanceof HTMLInputElement
      ? target.selectionStart !== target.selectionEnd
      : getSelection()?.isCollapsed === false;
  return (ctrlKey || metaKey) && key === 'c' && !selected;
}

/** The list takes these keys for itself, even from a button or the text box. */
const keep =
  (...keys: string[]) =>
  (event: KeyboardEvent) =>
    keys.includes(event.key) && event.stopPropagation();

/** The inside of the palette: the box, the answer for what is highlighted, and the choices. */
export function Finder({ places, close }: { places: Place[]; close(): void }) {
  const t = useWords(searchWords);
  const language = useLanguage();
  const router = useRouter();
  const pane = useRef<HTMLElement>(null);
  const [typed, setTyped] = useState('');
  const [highlighted, highlight] = useState('');
  const [copying, setCopying] = useState(false);
  const q = typed.trim();
  const { result, fresh, failure } = useSearch(q);
  const groups = groupsFor(q, result, places, language);
  const choices = groups.flatMap((group) => group.choices);
  const current = choices.find(({ id }) => id === highlighted) ?? choices[0];

  // Waits for the results of what is typed now, or the last search's answer would be sent to the wrong person.
  useEffect(() => {
    if (!copying || !fresh) return;
    pane.current?.querySelector<HTMLElement>('[data-copy-answer] button')?.click();
    setCopying(false);
  }, [copying, fresh]);

  function type(text: string) {
    setTyped(text);
    highlight('');
    setCopying(false);
  }

  function take({ href }: Choice) {
    if (!href) return setCopying(true);
    close();
    router.push(href);
  }

  return (
    <Command
      label={t('placeholder')}
      shouldFilter={false}
      vimBindings={false}
      disablePointerSelection
      loop
      value={current?.id ?? ''}
      onValueChange={highlight}
      onKeyDown={(event) => asksForCopy(event) && setCopying(true)}
      className="flex max-h-[calc(100dvh-3rem)] flex-col outline-none sm:max-h-[80vh]"
    >
      <div className="flex items-center gap-3 border-b pr-2 pl-4">
        <Icon name="search" className="size-4 text-muted" />
        <Command.Input
          value={typed}
          onValueChange={type}
          onKeyDown={keep('Home', 'End')}
          maxLength={LONGEST_SEARCH}
          enterKeyHint="search"
          placeholder={t('placeholder')}
          className="h-12 min-w-0 flex-1 text-base outline-none"
        />
        <button
          type="button"
          onClick={close}
          onKeyDown={keep('Enter')}
          aria-label={t('close')}
          className="rounded p-2 text-muted hover:text-ink"
        >
          <Icon name="cross" />
        </button>
      </div>
      <section
        ref={pane}
        aria-label={t('answer')}
        aria-live="polite"
        onKeyDown={keep('Enter')}
        className="shrink-0 border-b bg-page"
      >
        {result ? (
          <div
            inert={!fresh}
            className={`grid min-h-32 transition-opacity *:content-between ${fresh ? '' : 'opacity-60 delay-200'}`}
          >
            <Answer
              answers={current?.answers ?? result.answers}
              aside={current?.answers ? '' : caveatOn(result, language)}
            />
          </div>
        ) : (
          <div className={`px-4 py-3 text-muted ${q ? 'min-h-32' : ''}`}>
            {failure ? <Failure message={failure} /> : t(q ? 'searching' : 'examples')}
          </div>
        )}
      </section>
      <Command.List label={t('results')} className="min-h-0 scroll-py-2 overflow-y-auto p-2 outline-none">
        {groups.map(({ id, heading, choices }) => (
          <Command.Group
            key={id}
            value={id}
            heading={heading && <div className="px-2 pt-2 pb-1 text-xs font-medium text-muted">{heading}</div>}
          >
            {choices.map((choice) => (
              <Command.Item
                key={choice.id}
                value={choice.id}
                onSelect={() => take(choice)}
                className="flex min-h-9 cursor-pointer items-center gap-3 rounded-md px-2 py-1 hover:bg-page aria-selected:bg-sunken ring-edge ring-inset aria-selected:ring-1"
              >
                {choice.content}
              </Command.Item>
            ))}
          </Command.Group>
        ))}
      </Command.List>
      <p className="flex gap-5 border-t px-4 py-2 text-xs text-muted max-sm:hidden">
        <span>
          <kbd>↑</kbd> <kbd>↓</kbd> {t('move')}
        </span>
        <span>
          <kbd>↵</kbd> {t('open')}
        </span>
        <span>
          <kbd>Ctrl C</kbd> {t('copy')}
        </span>
      </p>
    </Command>
  );
}
