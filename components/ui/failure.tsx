'use client';

import { useLanguage } from '../language';
import { failureIn } from '../live/api';

export function Failure({ message }: { message: string | undefined }) {
  const language = useLanguage();
  return (
    message && (
      <p role="alert" className="text-error wrap-anywhere">
        {failureIn(language, message)}
      </p>
    )
  );
}
