import { Clock } from 'lucide-react';
import { startTransition, useEffect, useMemo, useOptimistic, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { selectTravelOptions, travelOptionsChanged, tripPlanned, type TravelOptions } from '#store/slices/planner';
import { cardsOf } from '#transit/planner/cards';
import { HOUR } from '#transit/time/units';
import { useNow } from '../../platform/time';
import { ActionBar } from '../../ui/ActionBar';
import { ButtonLink } from '../../ui/controls';
import { Message, Notice } from '../../ui/feedback';
import { MapBeside } from '../../ui/MapBeside';
import { usePageTitle } from '../../ui/navigation';
import { FavouriteStar, saveablePlace, SaveTripButton } from '../favourites';
import { hasAnyOption, hasFaultyTime, plannerPath, readQuestion, tripPath, type Question } from './address';
import { hasLeft, journeyOf, noticesOf, type Journey } from './journeys';
import { NoAnswer } from './NoAnswer';
import { QuestionForm } from './QuestionForm';
import { RouteList } from './RouteList';
import { RouteMap } from './RouteMap';
import { RouteNotices } from './RouteNotices';
import { Suggestions } from './Suggestions';
import { addressOf, savedEndOf, useEnd } from './useEnd';
import { useRoutes } from './useRoutes';

export function PlannerPage(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const dispatch = useAppDispatch();
  const now = useNow();
  const [parameters] = useSearchParams();
  const question = readQuestion(parameters);
  const { from, to, when, isLast } = question;
  const isComplete = from !== '' && to !== '';
  const origin = useEnd(from, 'from', isComplete);
  const destination = useEnd(to, 'to', isComplete);
  const savedOptions = useAppSelector(selectTravelOptions);
  // The address follows a change a moment later, and the next change must build on it meanwhile.
  const [options, showOptions] = useOptimistic(question.options ?? savedOptions);
  const plan = useRoutes(origin.placeId, destination.placeId, question, options);
  const { answer } = plan;
  const [pointedAt, setPointedAt] = useState<string>();
  usePageTitle(isComplete ? `${origin.name} → ${destination.name}` : t('common.directions'), t('planner.intro'));

  const all = useMemo(() => answer?.routes.map((route) => journeyOf(route, answer.when)) ?? [], [answer]);
  const coming = all.filter((journey) => !hasLeft(journey, now));
  // When all the rides that we knew of have left, we know nothing: that is not "no results".
  const haveAllLeft = coming.length < all.length && coming.every(({ rides }) => rides.length === 0);
  const isSpent = haveAllLeft && !when;
  // Whoever looks back at an earlier hour or day is shown it, with each ride marked as gone.
  const isLookingBack = haveAllLeft && when !== undefined && when.time < now - HOUR;
  const journeys = isLookingBack ? all : coming;
  const cards = cardsOf(journeys, {
    isLatestBest:
      answer?.when.kind === 'arrival' ||
      Boolean(isLast && !answer?.notices?.some(({ kind }) => kind === 'lastHasLeft')),
    fewerChanges: options.preference === 'FEWER_TRANSFERS',
    lessWalking: options.preference === 'LESS_WALKING',
  });

  const hasRoutes = all.length > 0;
  useEffect(() => {
    if (hasRoutes) dispatch(tripPlanned({ from, to }));
  }, [dispatch, hasRoutes, from, to]);

  const ask = (change: Partial<Question>): void => void navigate(plannerPath({ ...question, ...change }));

  function changeOptions(change: Partial<TravelOptions>): void {
    dispatch(travelOptionsChanged(change));
    if (!question.options) return;
    const changed = { ...options, ...change };
    startTransition(async () => {
      showOptions(changed);
      await navigate(plannerPath({ ...question, options: changed, areOptionsOff: !hasAnyOption(changed) }), {
        replace: true,
      });
    });
  }

  function content(): ReactNode {
    if (!isComplete) return <Suggestions question={question} />;
    if (!answer || isSpent) return <NoAnswer plan={plan} locationProblem={origin.problem ?? destination.problem} />;
    if (haveAllLeft && !isLookingBack) {
      return (
        <Message icon={Clock} text={t('planner.allHaveLeft')}>
          <ButtonLink to={plannerPath({ ...question, when: undefined, isLast: false })}>
            {t('planner.leaveNow')}
          </ButtonLink>
        </Message>
      );
    }
    const shown = cards.flatMap(({ best, others }) => [best, ...others]);
    const notices = isLast ? answer.notices : noticesOf(answer, shown);
    const fixed = { from: addressOf(from, origin), to: addressOf(to, destination), when: answer.when, isLast };
    const pathOf = ({ route }: Journey): string => tripPath(fixed, options, route.routeId);
    return (
      <>
        <RouteNotices plan={{ ...plan, answer: { ...answer, notices } }} journeys={shown} />
        <RouteList
          cards={cards}
          pathOf={pathOf}
          onPoint={setPointedAt}
          onMove={(moved) => ask({ when: moved, isLast: false })}
          onLast={isLast ? undefined : () => ask({ isLast: true })}
        />
      </>
    );
  }

  const drawn = journeys.find(({ route }) => route.routeId === pointedAt) ?? cards.at(0)?.best;
  return (
    <MapBeside map={<RouteMap route={drawn?.route} origin={origin} destination={destination} />}>
      <ActionBar
        title={t('common.directions')}
        actions={
          <>
            <SaveTripButton
              from={savedEndOf(from, origin)}
              to={savedEndOf(to, destination)}
              options={options}
              time={when?.time ?? now}
            />
            {destination.place && <FavouriteStar target={saveablePlace(destination.place)} />}
          </>
        }
      />
      <QuestionForm
        question={question}
        origin={origin}
        destination={destination}
        options={options}
        onChange={ask}
        onOptions={changeOptions}
      />
      {hasFaultyTime(parameters) && <Notice icon={Clock} tone="warning" text={t('planner.faultyTime')} />}
      {content()}
    </MapBeside>
  );
}
