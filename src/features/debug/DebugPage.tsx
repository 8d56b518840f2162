import { Lock } from 'lucide-react';
import { Activity, useState, type ReactNode } from 'react';
import { settingsPaths } from '#contracts/pages';
import { ActionBar } from '../../ui/ActionBar';
import { ButtonLink } from '../../ui/controls';
import { Message } from '../../ui/feedback';
import { BackButton, usePageTitle } from '../../ui/navigation';
import { Tabs } from '../../ui/Tabs';
import { HostTab } from './HostTab';
import { LiveTab } from './LiveTab';
import { SandboxTab } from './SandboxTab';
import { TraceTab } from './TraceTab';
import { useIsDebugOpen } from './useIsDebugOpen';

const TABS = ['Live', 'Sandbox', 'Trace', 'Host'];

/** For QA and developers, and so in English alone. It shows only this device's state. */
export function DebugPage(): ReactNode {
  const [tab, setTab] = useState(0);
  const [hasSandbox, setHasSandbox] = useState(false);
  if (tab === 1 && !hasSandbox) setHasSandbox(true);
  const isOpen = useIsDebugOpen();
  usePageTitle('Debug');
  return (
    <>
      <ActionBar title="Debug" before={<BackButton parent={settingsPaths.settings[0]} />} />
      <div lang="en">
        {isOpen ? (
          <Tabs label="Tools" tabs={TABS} chosen={tab} onChoose={setTab}>
            {tab === 0 && <LiveTab />}
            {/* These two hold a tester's work, which a look at another tab must not undo. */}
            <Activity mode={tab === 1 ? 'visible' : 'hidden'}>{hasSandbox && <SandboxTab />}</Activity>
            <Activity mode={tab === 2 ? 'visible' : 'hidden'}>
              <TraceTab />
            </Activity>
            {tab === 3 && <HostTab />}
          </Tabs>
        ) : (
          <Message icon={Lock} text="This page is for testers." hint="Seven taps on the app’s version open it.">
            <ButtonLink to={settingsPaths.about[0]}>Go to the version</ButtonLink>
          </Message>
        )}
      </div>
    </>
  );
}
