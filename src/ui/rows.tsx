import { ChevronRight, ExternalLink, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './rows.module.css';

// The rows of a `CardList` that is a menu.

interface RowProps {
  icon?: LucideIcon;
  /** Stands where the icon would. */
  emblem?: ReactNode;
  label: string;
  detail?: string;
}

function RowFace({ icon: Icon, emblem, label, detail }: RowProps): ReactNode {
  return (
    <>
      {Icon ? <Icon size={20} /> : emblem}
      <span className={styles.text}>
        {label}
        {detail !== undefined && <span className={styles.detail}>{detail}</span>}
      </span>
    </>
  );
}

export function TextRow({ children, ...face }: RowProps & { children?: ReactNode }): ReactNode {
  return (
    <li className={styles.row}>
      <RowFace {...face} />
      {children}
    </li>
  );
}

export function LinkRow({ to, onClick, ...face }: RowProps & { to: string; onClick?: () => void }): ReactNode {
  const isOutside = !to.startsWith('/');
  return (
    <li>
      <Link
        className={styles.row}
        to={to}
        onClick={onClick}
        {...(isOutside && { target: '_blank', rel: 'noreferrer' })}
      >
        <RowFace {...face} />
        {isOutside ? <ExternalLink size={16} /> : <ChevronRight size={18} />}
      </Link>
    </li>
  );
}

export function ButtonRow({ onClick, ...face }: RowProps & { onClick: () => void }): ReactNode {
  return (
    <li>
      <button type="button" className={styles.row} onClick={onClick}>
        <RowFace {...face} />
      </button>
    </li>
  );
}

interface ChoiceProps extends RowProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

export function SwitchRow({ isOn, onChange, ...face }: ChoiceProps): ReactNode {
  return (
    <li>
      <label className={styles.row}>
        <RowFace {...face} />
        <input
          className={styles.switch}
          type="checkbox"
          role="switch"
          checked={isOn}
          onChange={({ target }) => onChange(target.checked)}
        />
      </label>
    </li>
  );
}

export function RadioRow({
  group,
  lang,
  isOn,
  onChange,
  ...face
}: ChoiceProps & { group: string; lang?: string }): ReactNode {
  return (
    <li>
      <label className={styles.row} lang={lang}>
        <input className={styles.radio} type="radio" name={group} checked={isOn} onChange={() => onChange(true)} />
        <RowFace {...face} />
      </label>
    </li>
  );
}
