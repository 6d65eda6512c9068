// Around the lab: the theme, the address, and the kernel's comings and goings.

const address = new URL(location);
const config = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}");

// The cookie has taken over from the token, which must not travel with a copied address.
address.searchParams.delete("token");
address.hash = "";
history.replaceState(null, "", address);

const system = matchMedia("(prefers-color-scheme: dark)");
function paint() {
  const asked = /light|dark/.exec(address.searchParams.get("theme")?.toLowerCase())?.[0];
  const dark = asked ? asked === "dark" : system.matches;
  document.getElementById("dark").media = dark ? "all" : "not all";
  document.documentElement.style.colorScheme = dark ? "dark" : "light";
  document.body.dataset.jpThemeLight = !dark;
}
system.addEventListener("change", paint);
paint();

/** Say why the lab cannot be used, or with no reason that it can. Either way the wait is over. */
function stopped(why) {
  const notice = document.getElementById("stopped");
  notice.hidden = !why;
  notice.firstChild.textContent = why;
  notice.lastChild.onclick = () => location.reload();
  document.getElementById("lab")?.toggleAttribute("inert", Boolean(why));
  document.getElementById("loading")?.remove();
}

/** A lost connection may come back. A kernel that has died or restarted has forgotten the lab. */
function watch(kernel) {
  let gone = false;
  const look = () => {
    gone ||= /dead|restarting/.test(kernel.status) || kernel.connectionStatus === "disconnected";
    if (gone) stopped("Python has stopped, so the lab cannot answer.");
    else stopped(kernel.connectionStatus === "connected" ? "" : "The lab has lost touch with Python.");
  };
  // Voilà drops the connection as the page leaves, which is no news.
  const heed = () => kernel.isDisposed || look();
  // A kernel that is shut down from elsewhere leaves its connection open, so the server is asked.
  const asking = setInterval(async () => {
    const { baseUrl, kernelId } = config();
    const reply = await fetch(`${baseUrl}api/kernels/${kernelId}?no_track_activity=1`).catch(() => null);
    gone ||= reply?.status === 404;
    if (!gone) return;
    clearInterval(asking);
    look();
  }, 4000);
  kernel.statusChanged.connect(heed);
  kernel.connectionStatusChanged.connect(heed);
}

function keepInStep({ game, tab }) {
  address.searchParams.set("game", game);
  address.searchParams.set("tab", tab.toLowerCase().replaceAll(" ", "-"));
  if (address.href !== location.href) history.replaceState(null, "", address);
  document.title = `${game} · pokerlab`;
}

new MutationObserver((_, waiting) => {
  const header = document.querySelector(".pl-lab[data-game][data-tab]");
  if (!header) return;
  waiting.disconnect();
  stopped("");
  watch(jupyterapp.widgetManager.kernel);
  keepInStep(header.dataset);
  new MutationObserver(() => keepInStep(header.dataset)).observe(header, { attributeFilter: ["data-game", "data-tab"] });
}).observe(document.body, { subtree: true, childList: true, attributeFilter: ["data-game"] });

// With no kernel the page was cut short. With one, its scripts get a minute, even on a slow line.
addEventListener("load", () => {
  const giveUp = () => document.getElementById("loading") && stopped("The lab could not start.");
  setTimeout(giveUp, config().kernelId ? 60_000 : 0);
});

// Voilà stops the kernel on beforeunload, which a phone, or a page that is still loading, never sends.
addEventListener("pagehide", () => {
  const { baseUrl, kernelId } = config();
  const sent = document.querySelector("#lab > *"); // Until then, the server sees the page go.
  if (!sent || window.jupyterapp?.widgetManager?.kernel.isDisposed) return;
  const _xsrf = /\b_xsrf=([^;]*)/.exec(document.cookie)?.[1] ?? "";
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, new URLSearchParams({ _xsrf }));
});
addEventListener("pageshow", (event) => event.persisted && location.reload());
