'use client';

import { useRouter } from 'next/navigation';
import { type SubmitEvent, useState } from 'react';
import { useWords } from '../language';
import { post } from '../reference/post';
import { useMay } from '../shell/providers';
import { Failure } from '../ui/failure';
import { useAction } from '../ui/use-action';
import { href } from '../url';
import { changeIn } from './form-values';
import { type FieldsProps, ProfileFields } from './profile-fields';
import { type SavedPartners, Secrets } from './secrets';
import { partyWords } from './words';

/** `tolerances.price` as `tolerances, price`, and `contacts.0.email` as `contacts, 1, email`. */
const fieldWords = (field: string): string =>
  field
    .replace(/\d+/g, (index) => String(Number(index) + 1))
    .replace(/[A-Z]/g, ' $&')
    .toLowerCase()
    .replaceAll('.', ', ');

export function ProfileForm(props: FieldsProps) {
  const t = useWords(partyWords);
  const { partner } = props;
  const [saved, setSaved] = useState<SavedPartners['partners']>([]);
  const { run, pending, failure } = useAction();
  const mayEdit = useMay('resolve');
  const router = useRouter();
  const [done] = saved;
  const show = (identifier: string) => {
    if (identifier === partner.identifier) router.refresh();
    else router.replace(href('/parties/profile', { identifier }), { scroll: false });
  };

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const change = changeIn(new FormData(event.currentTarget), partner.profile.destinations !== undefined);
    setSaved([]);
    run(async () => {
      const { answer, errors, refusal } = await post<SavedPartners>('/partners', change);
      if (!answer)
        return {
          refusal:
            errors?.map(({ field = '', message }) => `${t('notSaved')} ${fieldWords(field)}: ${message}`).join('\n') ??
            refusal,
        };
      setSaved(answer.partners);
      for (const { identifier } of answer.partners) show(identifier);
      return {};
    });
  }

  return (
    <form onSubmit={submit} className="grid grid-cols-1 gap-4">
      <fieldset key={partner.version} disabled={!mayEdit} className="grid min-w-0 grid-cols-1 gap-5">
        <ProfileFields {...props} />
      </fieldset>
      {mayEdit && (
        <div className="sticky bottom-0 grid grid-cols-1 gap-2 border-t bg-page py-3">
          <Secrets partners={saved} />
          <div className="flex items-center gap-3 whitespace-pre-line">
            <button type="submit" className="button button-primary" disabled={pending}>
              {t('save')}
            </button>
            <span role="status" className="text-done">
              {done && t('saved')}
            </span>
            <Failure message={failure} />
          </div>
        </div>
      )}
    </form>
  );
}
