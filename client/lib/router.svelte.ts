const DATASET_PAGES = [
  'add',
  'annotators',
  'conflicts',
  'dashboard',
  'disputed',
  'items',
  'moved',
  'report',
  'review',
  'settings',
  'simulate',
  'suggested',
] as const;
type DatasetPage = (typeof DATASET_PAGES)[number];
const OTHER_PAGES = ['import', 'team', 'account'] as const;

type Route =
  | { page: 'home' | 'missing' | (typeof OTHER_PAGES)[number] }
  | { page: 'dataset' | DatasetPage; dataset: number }
  | { page: 'item'; dataset: number; item: number };

export const paths = {
  home: '/',
  import: '/import',
  team: '/team',
  account: '/account',
  dataset: (id: number, page?: DatasetPage) => `/datasets/${id}${page ? `/${page}` : ''}`,
  item: (id: number, item: number) => `/datasets/${id}/items/${item}`,
};

function routeOf(path: string): Route {
  const other = OTHER_PAGES.find((page) => path === `/${page}`);
  if (other || path === paths.home) return { page: other ?? 'home' };
  const [id, name, item] = /^\/datasets\/(\d+)(?:\/(\w+)(?:\/(\d+))?)?\/?$/.exec(path)?.slice(1) ?? [];
  const page = name ? DATASET_PAGES.find((each) => each === name) : 'dataset';
  if (!id || !page || (item && page !== 'items')) return { page: 'missing' };
  return item ? { page: 'item', dataset: Number(id), item: Number(item) } : { page, dataset: Number(id) };
}

class Router {
  private path = $state(location.pathname);
  private search = $state(location.search);
  /** A page stays in place while only its query changes. */
  readonly route = $derived(routeOf(this.path));
  readonly query = $derived(Object.fromEntries(new URLSearchParams(this.search)));

  constructor() {
    addEventListener('popstate', () => this.follow());
    addEventListener('click', (event) => this.followLink(event));
  }

  private follow(): void {
    [this.path, this.search] = [location.pathname, location.search];
  }

  go(address: string, { replace = false } = {}): void {
    if (replace) history.replaceState(null, '', address);
    else if (address !== this.path + this.search) history.pushState(null, '', address);
    if (location.pathname !== this.path) scrollTo(0, 0);
    this.follow();
  }

  /** A plain click on one of the app's own links changes the page without loading it again. */
  private followLink(event: MouseEvent): void {
    const address = (event.target as Element)
      .closest('a[href^="/"]:not([href^="/api/"])')
      ?.getAttribute('href');
    if (!address || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    this.go(address);
  }
}

export const router = new Router();
