// @ts-check
// Sends the chosen photos to this page's own address, one after another, and says what became of each.
const input = /** @type {HTMLInputElement} */ (document.querySelector("input"));
const list = /** @type {HTMLUListElement} */ (document.querySelector("ul"));
let queue = Promise.resolve();

/**
 * @param {File} file
 * @param {HTMLProgressElement} bar
 * @returns {Promise<number>} The HTTP status, or 0 if there was no answer.
 */
async function send(file, bar) {
  if (file.size > Number(list.dataset.mostBytes)) return 413;
  // A refusal that comes in the middle of a long upload may be lost with the connection.
  const link = await fetch(location.pathname, { method: "HEAD" }).catch(() => null);
  if (!link?.ok) return link?.status ?? 0;
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.upload.onprogress = (event) => (bar.value = event.loaded / event.total);
    request.onloadend = () => resolve(request.status);
    request.open("POST", location.pathname);
    request.send(file);
  });
}

input.onchange = () => {
  for (const file of Array.from(input.files ?? [])) {
    const item = list.appendChild(document.createElement("li"));
    item.appendChild(document.createElement("small")).textContent = file.name;
    const bar = item.appendChild(document.createElement("progress"));
    queue = queue.then(async () => {
      const status = await send(file, bar);
      item.className = status === 201 ? "sent" : "refused";
      bar.replaceWith(list.dataset["status" + status] ?? list.dataset.trouble ?? "");
    });
  }
  input.value = "";
};
