import { useEffect, useMemo, useState } from 'react';
import { shallowEqual } from 'react-redux';
import type { LineSummary, StopInfo } from '#contracts/catalog';
import type { LineTimetable } from '#contracts/line-timetable';
import { api } from '#store/api/index';
import { useAppDispatch, useAppSelector } from '#store/hooks';
import { groupBy } from '#transit/collections';
import { toIsoDate, type Day } from '#transit/time/units';

/** A week of one line and direction. */
export interface Way {
  key: string;
  line: LineSummary;
  /** Where most of its departures go. */
  destination: string;
  week: LineTimetable;
}

export interface Ways {
  /** Those with departures that week. Undefined until all have come, since a sheet that lacks a line would mislead. */
  ways?: Way[];
  weeks: LineTimetable[];
  hasFailed: boolean;
  retry: () => void;
}

const { lineTimetable } = api.endpoints;

function commonestDestination({ days }: LineTimetable): string | undefined {
  const byDestination = groupBy(
    days.flatMap(({ departures }) => departures),
    ({ destination }) => destination,
  );
  return [...byDestination].sort(([, a], [, b]) => b.length - a.length).at(0)?.[0];
}

export function useWays(stop: StopInfo, firstDay: Day): Ways {
  const dispatch = useAppDispatch();
  const [attempt, setAttempt] = useState(0);
  const asked = useMemo(
    () =>
      // Lines that go the same way are printed together.
      ([0, 1] as const).flatMap((dir) =>
        stop.lines.map((line) => {
          const request = { lineCode: line.lineCode, dir, stop: stop.stopCode, day: toIsoDate(firstDay) };
          return { line, request, select: lineTimetable.select(request) };
        }),
      ),
    [stop, firstDay],
  );
  useEffect(() => {
    const queries = asked.map(({ request }) => dispatch(lineTimetable.initiate(request)));
    return () => queries.forEach((query) => query.unsubscribe());
  }, [dispatch, asked, attempt]);

  const answers = useAppSelector((state) => asked.map(({ select }) => select(state).data), shallowEqual);
  const hasFailed = useAppSelector((state) => asked.some(({ select }) => select(state).isError));
  const weeks = answers.filter((week) => week !== undefined);
  const ways = useMemo(
    () =>
      asked.flatMap(({ line, request }, index): Way[] => {
        const week = answers[index];
        const destination = week && commonestDestination(week);
        return week && destination !== undefined
          ? [{ key: `${request.dir}/${line.lineCode}`, line, destination, week }]
          : [];
      }),
    [asked, answers],
  );
  return {
    ways: weeks.length === asked.length ? ways : undefined,
    weeks,
    hasFailed,
    retry: () => setAttempt(attempt + 1),
  };
}
