// Shows how far a class set or a booklet is. The request carries a name, by which we ask after it.

const PAUSE = 500;
const ASKS_BEFORE_IT_STARTS = 20;
const note = document.getElementById("working");
const [bar, words] = note.children;
let watched = null;

const newName = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE));
const ask = (name) => fetch(note.dataset.progress + name).then((answer) => answer.json()).catch(() => ({}));

function show({ done, waiting }) {
  if (done === undefined || waiting) bar.removeAttribute("value");
  else bar.value = done;
  const text = waiting ? note.dataset.waiting : note.dataset.making;
  if (words.textContent !== text) words.textContent = text;
  note.hidden = false;
}

/** Names the request in `body`, and shows its progress until the returned function is called.
 * If we will not see the answer, it ends when the service no longer knows the job. */
export function watch(body, endsUnseen = false) {
  const name = newName();
  const stop = () => watched === name && ([watched, note.hidden] = [null, true]);
  body.set("job", name);
  watched = name;
  (async () => {
    // Behind a proxy another copy of the service may answer, and it knows nothing of the job.
    for (let asks = ASKS_BEFORE_IT_STARTS; asks && (await pause(), watched === name); asks -= 1) {
      const job = await ask(name);
      if (watched !== name) return;
      if ("done" in job || (note.hidden && !endsUnseen)) show(job);
      if ("done" in job) asks = endsUnseen ? 2 : ASKS_BEFORE_IT_STARTS;
    }
    if (endsUnseen) stop();
  })();
  return stop;
}

/** For a form that the browser sends itself, perhaps to another tab. */
export function watchSubmissions(form) {
  addEventListener("submit", ({ target, defaultPrevented }) => {
    if (target !== form || defaultPrevented) return;
    form.addEventListener("formdata", ({ formData }) => {
      addEventListener("pagehide", watch(formData, true), { once: true });
    }, { once: true });
  });
}
