import { Search, X } from 'lucide-react';
import { useRef, type ComponentProps, type KeyboardEvent, type ReactNode, type SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton, searchFieldClass } from './controls';
import styles from './SearchField.module.css';

interface SearchFieldProps extends Omit<ComponentProps<'input'>, 'onSubmit'> {
  label: string;
  value: string;
  onType: (text: string) => void;
  onSubmit?: () => void;
}

export function SearchField({ label, onType, onSubmit, ...input }: SearchFieldProps): ReactNode {
  const { t } = useTranslation();
  const field = useRef<HTMLInputElement>(null);

  function clear(): void {
    onType('');
    field.current?.focus();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    // The on-screen keyboard makes way for the results.
    if (matchMedia('(pointer: coarse)').matches) field.current?.blur();
    onSubmit?.();
  }

  return (
    <form className={`${searchFieldClass} ${styles.form}`} role="search" aria-label={label} onSubmit={submit}>
      <Search size={20} />
      <input
        ref={field}
        type="search"
        aria-label={label}
        autoComplete="off"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="search"
        onChange={({ target }) => onType(target.value)}
        {...input}
      />
      {input.value !== '' && <IconButton icon={X} label={t('search.clear')} onClick={clear} />}
    </form>
  );
}

/** For what holds a field and its results: the up and down arrows move through them. */
export function stepWithArrows(event: KeyboardEvent<HTMLElement>): void {
  const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0;
  // While composing Chinese, the arrows choose a character.
  if (step === 0 || event.nativeEvent.isComposing) return;
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input[type=search], li > a, li > button')];
  const at = stops.findIndex((stop) => stop === event.target);
  if (at < 0) return;
  event.preventDefault();
  stops.at(Math.max(0, at + step))?.focus();
}
