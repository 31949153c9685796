// Serves a baseline page from its cache, as the product is served.
self.onactivate = (event) => event.waitUntil(clients.claim());
self.onfetch = (event) =>
  event.respondWith(
    (async () => {
      const cached = await caches.match(event.request, { cacheName: registration.scope });
      if (cached) return cached;
      const response = await fetch(event.request);
      await (await caches.open(registration.scope)).put(event.request, response.clone());
      return response;
    })(),
  );
