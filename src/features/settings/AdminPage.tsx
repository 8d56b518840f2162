import { CircleAlert, CircleCheck, CircleDashed } from 'lucide-react';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { useTranslation } from 'react-i18next';
import type { AdminHealth } from '#contracts/health';
import { settingsPaths } from '#contracts/pages';
import { ActionBar } from '../../ui/ActionBar';
import { Button } from '../../ui/controls';
import { Field } from '../../ui/Field';
import { CardList, Narrow, Prose, Section } from '../../ui/layout';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { TextRow } from '../../ui/rows';

type Answer = { health: AdminHealth } | { problem: 'wrongToken' | 'noToken' | 'unreachable' };

/** Asked outside the store, so that the token reaches no action, trace or cache. */
async function askHealth(token: string): Promise<Answer> {
  try {
    const response = await fetch('/v1/admin/health', {
      headers: { authorization: `Bearer ${encodeURIComponent(token)}` },
    });
    if (response.ok) return { health: (await response.json()) as AdminHealth };
    return { problem: response.status === 401 ? 'wrongToken' : response.status === 403 ? 'noToken' : 'unreachable' };
  } catch {
    return { problem: 'unreachable' };
  }
}

export function AdminPage(): ReactNode {
  const { t } = useTranslation();
  const [token, setToken] = useState('');
  const [answer, setAnswer] = useState<Answer>();
  usePageTitle(t('admin.title'));

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void askHealth(token.trim()).then(setAnswer);
  }

  return (
    <Narrow>
      <ActionBar title={t('admin.title')} before={<BackButton parent={settingsPaths.settings[0]} />} />
      <form onSubmit={submit}>
        <Prose>
          <Field
            label={t('admin.token')}
            type="password"
            autoComplete="off"
            value={token}
            problem={answer && 'problem' in answer ? t(`admin.${answer.problem}`) : undefined}
            onChange={({ target }) => setToken(target.value)}
          />
          <Button emphasis="primary" type="submit">
            {t('admin.show')}
          </Button>
        </Prose>
      </form>
      {answer && 'health' in answer && <HealthView health={answer.health} />}
    </Narrow>
  );
}

const STATE_ICONS = { ok: CircleCheck, down: CircleAlert, idle: CircleDashed, pending: CircleDashed };

function HealthView({ health: { feeds, missingFeeds, liveSources } }: { health: AdminHealth }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <Section title={t('admin.feeds')}>
        <CardList>
          {feeds.map(({ id, name, firstDay, lastDay, expired }) => (
            <TextRow
              key={id}
              icon={expired ? CircleAlert : CircleCheck}
              label={name}
              detail={`${firstDay} – ${lastDay} · ${t(expired ? 'admin.expired' : 'admin.current')}`}
            />
          ))}
          {missingFeeds.map(({ id, reason }) => (
            <TextRow key={id} icon={CircleAlert} label={id} detail={reason} />
          ))}
        </CardList>
      </Section>
      {liveSources.length > 0 && (
        <Section title={t('admin.liveSources')}>
          <CardList>
            {liveSources.map(({ id, state, ageSeconds, error }) => {
              const age = ageSeconds === undefined ? [] : t('board.secondsAgo', { count: ageSeconds });
              return (
                <TextRow
                  key={id}
                  icon={STATE_ICONS[state]}
                  label={id}
                  detail={[t(`admin.${state}`), age, error ?? []].flat().join(' · ')}
                />
              );
            })}
          </CardList>
        </Section>
      )}
    </>
  );
}
