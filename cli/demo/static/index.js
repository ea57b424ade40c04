// Two of simcord's pages, one for each place, seen as one person. A reload keeps both choices.

const person = document.querySelector("select");
const frames = [...document.querySelectorAll("iframe")];
const tabOf = (place) => document.querySelector(`button[data-place=${place}]`);

function show(place) {
  sessionStorage.place = place;
  tabOf(place).classList.remove("unread");
  for (const element of document.querySelectorAll("[data-place]")) {
    element.setAttribute("aria-current", element.dataset.place === place);
  }
}

function viewAs(name) {
  person.value = sessionStorage.person = name;
  for (const { contentWindow, dataset } of frames) {
    tabOf(dataset.place).classList.remove("unread");
    contentWindow.location.replace(`/pane?as=${name}:${dataset.place}${location.hash}`);
  }
}

for (const frame of frames) {
  const { place } = frame.dataset;
  tabOf(place).addEventListener("click", () => show(place));
  frame.addEventListener("news", () => {
    if (place !== sessionStorage.place) tabOf(place).classList.add("unread");
  });
  frame.addEventListener("follow-link", (event) => show(event.detail));
}
person.addEventListener("change", () => viewAs(person.value));
// A demo started again on the same port has a new key.
addEventListener("hashchange", () => location.reload());

show(sessionStorage.place ?? "channel");
viewAs(sessionStorage.person ?? person.value);
