import type { LineInfo } from '#contracts/catalog';
import type { Direction } from '#contracts/common';
import type { LineTimetable } from '#contracts/line-timetable';
import { api, lineUrl } from './api';

export interface TimetableRequest {
  lineCode: string;
  dir: Direction;
  stop: string;
  day: string;
}

export const linesApi = api.injectEndpoints({
  endpoints: (build) => ({
    lineInfo: build.query<LineInfo, string>({ query: (lineCode) => ({ url: lineUrl(lineCode), timeout: 15_000 }) }),
    lineTimetable: build.query<LineTimetable, TimetableRequest>({
      query: ({ lineCode, ...params }) => ({ url: `${lineUrl(lineCode)}/timetable`, params, timeout: 15_000 }),
    }),
  }),
});

export const { useLineInfoQuery, useLineTimetableQuery } = linesApi;
