/** What that program prints there: it has no origin, and a request that is sent goes nowhere. */
export const inTheSandbox = /^null( refused){5}( sent| refused){2}$/;

/** A Python program that tries the browser's storage and this test server, and the count of its requests. */
export function pryingOn({ origin, pages }) {
  let requests = 0;
  Object.defineProperty(pages, "secret", { configurable: true, get: () => `${++requests}` });
  const prying = `import js
def request():
    call = js.XMLHttpRequest.new()
    call.open("GET", "${origin}/secret", False)
    call.send()
for attempt in [
    lambda: js.origin,
    lambda: js.localStorage,
    lambda: js.indexedDB.open("queens"),
    lambda: js.navigator.cookieEnabled and js.cookieStore,
    lambda: js.parent.document,
    request,
    lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "${origin}/secret") and "sent",
    lambda: js.WebSocket.new("${origin.replace("http", "ws")}/secret") and "sent",
]:
    try: print(attempt())
    except Exception: print("refused")
sum(range(10**7))  # Time for a request to arrive.
`;
  return { prying, requests: () => requests };
}
