import { Check, Copy } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from './controls';
import { copyText } from './share';

const COPIED_MS = 2000;

interface CopyButtonProps {
  text: string;
  emphasis?: 'primary';
  onTried: (hasWorked: boolean) => void;
}

export function CopyButton({ text, emphasis, onTried }: CopyButtonProps): ReactNode {
  const { t } = useTranslation();
  // A new object each time, so that a second copy starts the timer again.
  const [attempt, setAttempt] = useState({ hasWorked: false });
  useEffect(() => {
    if (!attempt.hasWorked) return;
    const timer = setTimeout(() => setAttempt({ hasWorked: false }), COPIED_MS);
    return () => clearTimeout(timer);
  }, [attempt]);

  async function copy(): Promise<void> {
    const hasWorked = await copyText(text);
    setAttempt({ hasWorked });
    onTried(hasWorked);
  }

  return (
    <Button emphasis={emphasis} aria-live="polite" onClick={() => void copy()}>
      {attempt.hasWorked ? <Check size={18} /> : <Copy size={18} />}
      {t(attempt.hasWorked ? 'common.copied' : 'common.copyClipboard')}
    </Button>
  );
}
