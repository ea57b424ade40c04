
// Added to simcord's own script, which loses the foot of the channel if a message comes just as
// the command picker closes. Here only the reader's own scrolling leaves it, until the next message.
{
  const timeline = document.getElementById("channel-timeline");
  const list = document.getElementById("channel-message-list");
  let following = true;
  let newest = 0n;
  let lastTop = 0;

  timeline.addEventListener("scroll", () => {
    const below = timeline.scrollHeight - timeline.scrollTop - timeline.clientHeight;
    following = below < 8 || (following && timeline.scrollTop >= lastTop);
    lastTop = timeline.scrollTop;
  });

  const follow = () => {
    const last = BigInt(list.lastElementChild?.dataset.messageId ?? 0);
    if (last > newest) [newest, following] = [last, true];
    if (following) timeline.scrollTop = timeline.scrollHeight;
    lastTop = timeline.scrollTop;
  };
  new MutationObserver(follow).observe(list, { childList: true });
  const sizes = new ResizeObserver(follow);
  sizes.observe(list);
  sizes.observe(timeline);
}
