// The service worker. It shows what the daemon pushes, and opens the table when that is pressed. It caches nothing.

/** The site's root. This file is in the folder under it. */
const ROOT = new URL('../', self.location.href);

self.addEventListener('push', (event) => {
  const { title, body, path } = event.data.json();
  const options = { body, tag: path, renotify: true, data: path, icon: '{icon.png}' };
  event.waitUntil(self.registration.showNotification(title, options));
});

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(self.clients.openWindow(new URL(event.notification.data, ROOT).href));
});
