// Sets the theme before the first paint. `Preferences` takes over once the app has started.
{
  let theme = new URLSearchParams(location.search).get('theme');
  try {
    theme ??= JSON.parse(localStorage.getItem('breakroom:preferences')).theme;
  } catch {
    // Nothing is chosen, or storage is blocked.
  }
  document.documentElement.dataset.theme =
    theme ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light');
}
