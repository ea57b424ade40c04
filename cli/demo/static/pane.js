
// Added to simcord's own script, for one of the two places on our page.
{
  const viewer = new URLSearchParams(location.search).get("as");
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  const report = (name, detail) => frameElement?.dispatchEvent(new CustomEvent(name, { detail }));
  const newestMessage = () => BigInt(list.lastElementChild?.dataset.messageId ?? 0);

  // simcord's page would always open as the first person, in the channel.
  const send = window.fetch;
  window.fetch = (path, options) =>
    send(path, path === "/api/pages" ? { ...options, body: JSON.stringify({ viewer_id: viewer }) } : options);

  // It ignores a tap while another is on its way, and loses one if the message is redrawn under
  // the finger. Here the second kind is made again, and any tap that is dropped gets a notice.
  const notice = document.body.appendChild(document.createElement("p"));
  Object.assign(notice, { id: "dropped", role: "alert", hidden: true });
  notice.textContent = "That tap did not count, as things had just changed. Please look again.";
  let press = null;
  let hiding;
  const sayDropped = () => {
    notice.hidden = false;
    clearTimeout(hiding);
    hiding = setTimeout(() => (notice.hidden = true), 4000);
  };
  const buttonAt = ({ target }) => target.closest?.("button.component-button:enabled:not(.button-style-5)");
  const pressOf = (button) => ({ button, revision: simcordPreview.publishedRevision, sent: false });
  const expectSent = (tap) => setTimeout(() => tap.sent || sayDropped(), 500);
  addEventListener("pointerdown", (event) => {
    press = !event.button && buttonAt(event) ? pressOf(buttonAt(event)) : null;
  }, true);
  addEventListener("pointerup", (event) => {
    if (!press || press.sent || press.button.isConnected) return;
    if (buttonAt(event)) press.button.click();
    expectSent(press);
  }, true);
  addEventListener("click", (event) => {
    if (!buttonAt(event)) return;
    // A touch clicks after it has ended, and a key with no press at all.
    if (!press || press.sent || !event.detail) press = pressOf(buttonAt(event));
    expectSent(press);
  }, true);
  const post = window.fetch;
  window.fetch = async (path, options) => {
    const action = path === "/api/action" && typeof options.body === "string" && JSON.parse(options.body);
    if (!["click", "select"].includes(action?.kind)) return post(path, options);
    if (action.kind === "click" && press && !press.sent) {
      [action.published_revision, press.sent] = [press.revision, true];
    }
    const response = await post(path, { ...options, body: JSON.stringify(action) });
    if (!response.ok || (await response.clone().json()).rejected) sayDropped();
    return response;
  };

  // It loses the foot of the channel if a message comes just as the command picker closes. Here
  // only the reader's own scrolling leaves it, until the next message. A reload keeps their place.
  const saved = `${location.hash} ${viewer}`;
  let wanted = JSON.parse(sessionStorage.getItem(saved));
  let following = wanted === null;
  let newest = 0n;
  let lastTop = 0;

  timeline.addEventListener("scroll", () => {
    if (wanted !== null) timeline.scrollTop = wanted;
    const below = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight;
    following = wanted === null && (below < 8 || (following && timeline.scrollTop >= lastTop));
    lastTop = timeline.scrollTop;
  });
  // The page is laid out several times as it loads, so the place is held until the reader moves.
  for (const input of ["wheel", "pointerdown", "keydown"]) {
    addEventListener(input, () => (wanted = null), { capture: true, passive: true });
  }
  addEventListener("pagehide", () => {
    sessionStorage.setItem(saved, JSON.stringify(following ? null : (wanted ?? lastTop)));
  });

  const follow = () => {
    if (newest && newestMessage() > newest) [following, wanted] = [true, null];
    if (newestMessage() > newest) newest = newestMessage();
    if (following || wanted !== null) timeline.scrollTop = wanted ?? timeline.scrollHeight;
    lastTop = timeline.scrollTop;
  };
  new MutationObserver(follow).observe(list, { childList: true });
  const sizes = new ResizeObserver(follow);
  sizes.observe(list);
  sizes.observe(timeline);

  // Once the page is ready, what changes is news.
  const app = document.getElementById("preview-app");
  let seen = null;
  new MutationObserver(() => {
    if (app.ariaBusy === "true") return;
    follow();
    if (seen !== null && seen !== list.textContent) report("news");
    seen = list.textContent;
  }).observe(app, { attributeFilter: ["aria-busy"] });

  // It draws an edited message afresh, and only then fetches its picture. A copy of the last
  // picture stands in meanwhile.
  const lastPictures = new WeakMap();
  list.addEventListener("load", ({ target: image }) => {
    if (!image.matches(".attachment-image")) return;
    const message = image.closest(".channel-message");
    const copy = document.createElement("canvas");
    [copy.width, copy.height] = [image.naturalWidth, image.naturalHeight];
    copy.getContext("2d").drawImage(image, 0, 0);
    lastPictures.get(message)?.remove();
    lastPictures.set(message, copy);
    image.classList.add("loaded");
  }, true);
  new MutationObserver(() => {
    for (const holder of list.querySelectorAll(".attachment-media:not(:has(.loaded, canvas))")) {
      const copy = lastPictures.get(holder.closest(".channel-message"));
      if (copy) holder.append(copy);
    }
  }).observe(list, { childList: true, subtree: true });

  // In a DM it cannot name the server's channel.
  new MutationObserver(() => {
    const texts = document.createTreeWalker(list, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      if (text.data.includes("<#")) text.data = text.data.replace(/<#\d+>/g, "#card-table");
    }
  }).observe(list, { childList: true, subtree: true });

  // The bot's links to its own messages would lead to the real Discord.
  list.addEventListener("click", (event) => {
    const link = event.target.closest('[href^="https://discord.com/channels/"]');
    if (!link) return;
    event.preventDefault();
    event.stopPropagation();
    report("follow-link", link.href.includes("/@me/") ? "dm" : "channel");
  }, true);
}
