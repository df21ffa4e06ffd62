// Calls a player back to the tab: by its title, and by a notification if they allow that.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "../words";

/** Browsers offer notifications only to a page that came by HTTPS or from this machine. */
export const notifications = signal("Notification" in window && isSecureContext ? Notification.permission : "denied");

export async function allowNotifications() {
  notifications.value = await Notification.requestPermission();
}

function notify(subject: string): Notification | undefined {
  if (notifications.peek() !== "granted" || document.hasFocus()) return undefined;
  try {
    const notification = new Notification(words().yourMove, { body: subject, tag: subject, icon: "icon.svg" });
    notification.onclick = () => focus();
    return notification;
  } catch {
    // Phones refuse a notification that does not come from a service worker. The title still tells.
    return undefined;
  }
}

/** `subject` says what the tab shows. */
export function useAttention(subject: string, isOwnMove = false) {
  const title = [isOwnMove && `● ${words().yourMove}`, subject, "Turnkeeper"].filter(Boolean).join(" · ");
  useEffect(() => void (document.title = title), [title]);
  useEffect(() => {
    const notification = isOwnMove ? notify(subject) : undefined;
    return () => notification?.close();
  }, [isOwnMove]);
}
