/** The name of the `<meta>` element in which the server gives each page its `Site`, as JSON. */
export const SITE_META = 'breakroom-site';

/** A site's own settings, as far as the browser needs them. */
export interface Site {
  readonly title?: string;
  /** Relative to the base path. */
  readonly logo?: string;
  /** The modes on offer, unless all are. */
  readonly games?: readonly string[];
  /** The teams that a player may pick from, where sign-on gives none. */
  readonly teams?: readonly string[];
  readonly timeZone?: string;
  /** Who may embed the portal, unless only its own origin may. */
  readonly frameAncestors?: readonly string[];
}
