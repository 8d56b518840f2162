import { LocateFixed, Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
  type TouchEvent,
} from 'react';
import type { AnyStateMachine } from 'xstate';
import { getOrAdd } from '#transit/collections';
import { IconButton } from '../../../ui/controls';
import styles from './chart.module.css';
import { areaAround, areaOf, layOut, type Box, type Size } from './layout';
import { Pane } from './Pane';
import { Statechart } from './Statechart';

const ZOOM_STEP = 1.25;
const SMALLEST_ZOOM = 0.1;
const LARGEST_ZOOM = 3;
const WHEEL_PIXELS_TO_DOUBLE = 300;
/** For scroll bars, and a little of what is around a state. */
const SPARE = 32;

/** Three tabs draw the same charts, and laying them out is slow. */
const layouts = new WeakMap<AnyStateMachine, Box>();

const zoomedBy = (factor: number) => (zoom: number) => Math.min(LARGEST_ZOOM, Math.max(SMALLEST_ZOOM, zoom * factor));

/** A chart that follows its active states. Those too far apart to be seen together get a pane each. */
export function ChartView({ machine, active }: { machine: AnyStateMachine; active: readonly string[] }): ReactNode {
  const root = getOrAdd(layouts, machine, () => layOut(machine.root));
  const frame = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const [zoom, setZoom] = useState(1);
  const [resets, setResets] = useState(0);
  const fingerGap = useRef(0);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  // React's own wheel listener is passive, and could not stop the browser from zooming the page.
  useEffect(() => {
    const element = frame.current;
    function onWheel(event: WheelEvent): void {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      setZoom(zoomedBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE)));
    }
    element?.addEventListener('wheel', onWheel, { passive: false });
    return () => element?.removeEventListener('wheel', onWheel);
  }, []);

  function onTouch({ type, touches }: TouchEvent): void {
    if (touches.length !== 2) return;
    const gap = Math.hypot(touches[0].clientX - touches[1].clientX, touches[0].clientY - touches[1].clientY);
    if (type === 'touchmove' && fingerGap.current > 0) setZoom(zoomedBy(gap / fingerGap.current));
    fingerGap.current = gap;
  }

  const zoomToFit = ({ width, height }: Size): number =>
    Math.min((size.width - SPARE) / width, (size.height - SPARE) / height);
  const zoomIn = (): void => setZoom(zoomedBy(ZOOM_STEP));
  const zoomOut = (): void => setZoom(zoomedBy(1 / ZOOM_STEP));
  const showAll = (): void => setZoom(Math.min(1, zoomToFit(root)));
  function showActive(): void {
    setZoom(1);
    setResets(resets + 1);
  }
  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    const keys: Partial<Record<string, () => void>> = { '+': zoomIn, '=': zoomIn, '-': zoomOut, '0': showActive };
    if (!ctrlKey && !metaKey) keys[key]?.();
  }

  const lit = (active.length > 0 ? active : [machine.root.initial.target[0].key]).map((path) => areaOf(root, path));
  const targets = zoom <= zoomToFit(areaAround(lit)) ? [areaAround(lit)] : lit;
  return (
    <div className={styles.view} onKeyDown={onKeyDown}>
      <div ref={frame} className={styles.panes} onTouchStart={onTouch} onTouchMove={onTouch}>
        {targets.map((target, index) => (
          <Pane
            key={index}
            label={`Chart of ${machine.id}${targets.length > 1 ? `, at ${active[index]}` : ''}`}
            zoom={zoom}
            target={target}
            occasion={[active, resets, targets.length, size.width, size.height].join()}
          >
            <Statechart root={root} active={active} zoom={zoom} />
          </Pane>
        ))}
      </div>
      <div className={styles.tools}>
        <span>{Math.round(zoom * 100)} %</span>
        <IconButton icon={ZoomOut} label="Zoom out" onClick={zoomOut} />
        <IconButton icon={ZoomIn} label="Zoom in" onClick={zoomIn} />
        <IconButton icon={Maximize} label="Show the whole chart" onClick={showAll} />
        <IconButton icon={LocateFixed} label="Show the active states" onClick={showActive} />
      </div>
    </div>
  );
}
