// Runs before the first paint, and the server puts it inside each page. `Preferences` then takes over.
{
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  let chosen = {};
  try {
    chosen = { ...JSON.parse(localStorage.getItem('breakroom:preferences')) };
  } catch {
    // Storage is blocked.
  }
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  root.dataset.theme = [query.get('theme'), chosen.theme, system].find((theme) =>
    /^(dark|light)$/.test(theme),
  );
  root.lang = [
    query.get('lang'),
    chosen.language,
    root.dataset.siteLang,
    ...navigator.languages,
    'en',
  ]
    .map((tag) => String(tag).toLowerCase().split('-')[0])
    .find((language) => /^(en|ko)$/.test(language));
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  root.dataset.frame = [
    path === '' && 'lobby',
    path !== 'tv' && ['false', '0', null].includes(query.get('embed')) && 'bar',
  ]
    .filter(Boolean)
    .join(' ');
}
