/** A push is worded here, since the service worker that shows it has none of the app's texts. */
export interface Texts {
  leavesIn: (line: string, minutes: number) => string;
  leavesNow: (line: string) => string;
  walk: (line: string) => string;
  alight: (stop: string) => string;
  cancelled: (line: string) => string;
  missing: (line: string) => string;
  leaves: (time: string, stop: string) => string;
  wasDue: (time: string, stop: string) => string;
  arrives: (time: string) => string;
  live: string;
  scheduled: string;
}

export const TEXTS: Record<string, Texts | undefined> & { es: Texts } = {
  es: {
    leavesIn: (line, minutes) => `${line} sale en ${minutes} min`,
    leavesNow: (line) => `${line} sale ya`,
    walk: (line) => `Es hora de salir: ${line}`,
    alight: (stop) => `Prepárate para bajar en ${stop}`,
    cancelled: (line) => `Cancelado: ${line}`,
    missing: (line) => `${line} no figura a esa hora`,
    leaves: (time, stop) => `A las ${time} en ${stop}.`,
    wasDue: (time, stop) => `Lo esperabas a las ${time} en ${stop}. Toca para ver los siguientes.`,
    arrives: (time) => `Llegada prevista a las ${time}, según el reloj.`,
    live: 'En directo.',
    scheduled: 'Según el horario.',
  },
  en: {
    leavesIn: (line, minutes) => `${line} leaves in ${minutes} min`,
    leavesNow: (line) => `${line} is leaving`,
    walk: (line) => `Time to set out: ${line}`,
    alight: (stop) => `Get ready to get off at ${stop}`,
    cancelled: (line) => `Cancelled: ${line}`,
    missing: (line) => `${line} is not listed at that time`,
    leaves: (time, stop) => `At ${time} from ${stop}.`,
    wasDue: (time, stop) => `You expected it at ${time} from ${stop}. Tap for the next ones.`,
    arrives: (time) => `Due at ${time}, by the clock.`,
    live: 'Live.',
    scheduled: 'By the timetable.',
  },
  ca: {
    leavesIn: (line, minutes) => `${line} surt d’aquí a ${minutes} min`,
    leavesNow: (line) => `${line} surt ara`,
    walk: (line) => `És hora de sortir: ${line}`,
    alight: (stop) => `Prepara’t per baixar a ${stop}`,
    cancelled: (line) => `Cancel·lat: ${line}`,
    missing: (line) => `${line} no consta a aquella hora`,
    leaves: (time, stop) => `A les ${time} a ${stop}.`,
    wasDue: (time, stop) => `L’esperaves a les ${time} a ${stop}. Toca per veure els següents.`,
    arrives: (time) => `Arribada prevista a les ${time}, segons el rellotge.`,
    live: 'En directe.',
    scheduled: 'Segons l’horari.',
  },
  eu: {
    leavesIn: (line, minutes) => `${line}: ${minutes} min barru irtengo da`,
    leavesNow: (line) => `${line}: orain irtengo da`,
    walk: (line) => `Abiatzeko ordua da: ${line}`,
    alight: (stop) => `Prestatu jaisteko: ${stop}`,
    cancelled: (line) => `Bertan behera: ${line}`,
    missing: (line) => `${line} ez da ordu horretan ageri`,
    leaves: (time, stop) => `${time}, ${stop}.`,
    wasDue: (time, stop) => `Aurreikusia: ${time}, ${stop}. Sakatu hurrengoak ikusteko.`,
    arrives: (time) => `Aurreikusitako helduera: ${time}, erlojuaren arabera.`,
    live: 'Zuzenean.',
    scheduled: 'Ordutegiaren arabera.',
  },
  zh: {
    leavesIn: (line, minutes) => `${line} ${minutes} 分钟后发车`,
    leavesNow: (line) => `${line} 即将发车`,
    walk: (line) => `该出发了：${line}`,
    alight: (stop) => `请准备在${stop}下车`,
    cancelled: (line) => `已取消：${line}`,
    missing: (line) => `${line} 该时间没有这个班次`,
    leaves: (time, stop) => `${time} 从${stop}发车。`,
    wasDue: (time, stop) => `原定 ${time} 从${stop}发车。点按查看后续班次。`,
    arrives: (time) => `按时间推算，预计 ${time} 到达。`,
    live: '实时。',
    scheduled: '按时刻表。',
  },
};
