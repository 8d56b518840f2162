import type { FastifyRequest } from 'fastify';
import type { Settings } from '../settings';

/** Where riders reach this gateway, for the addresses that must be whole. */
export const originOf = ({ publicUrl }: Settings, { protocol, host }: FastifyRequest): string =>
  publicUrl === undefined ? `${protocol}://${host}` : new URL(publicUrl).origin;
