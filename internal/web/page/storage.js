// @ts-check
"use strict";

// The game's files in IndexedDB, and what waits in local storage to go there.
// Package store calls these; docs/stored-data.md says what they hold.
{
  const tabs = new BroadcastChannel("futoshiki");
  // Other pages of the same site may use local storage too.
  const prefix = "futoshiki/";
  /** @type {IDBDatabase | undefined} */
  let connection;

  /** @returns {Promise<IDBDatabase>} */
  const connect = () =>
    new Promise((opened, failed) => {
      const request = indexedDB.open("futoshiki", 1);
      request.onupgradeneeded = () => request.result.createObjectStore("files");
      request.onerror = () => failed(request.error);
      request.onsuccess = () => {
        // An open connection would hold up a later release's upgrade.
        request.result.onversionchange = () => request.result.close();
        opened(request.result);
      };
    });

  /**
   * Resolves to a request's result once its transaction is on the disk.
   * @param {IDBTransactionMode} mode
   * @param {(files: IDBObjectStore) => IDBRequest} work
   */
  const transact = async (mode, work) => {
    const attempt = async () => {
      connection ??= await connect();
      const transaction = connection.transaction("files", mode, { durability: "strict" });
      const request = work(transaction.objectStore("files"));
      return new Promise((done, failed) => {
        transaction.oncomplete = () => done(request.result);
        transaction.onabort = () => failed(transaction.error);
      });
    };
    // A browser may drop the connection of a page in the background.
    return attempt().catch(() => {
      connection?.close();
      connection = undefined;
      return attempt();
    });
  };

  /** @type {any} */ (globalThis).gameStorage = {
    tabs,

    /** @param {string} name */
    read: (name) => transact("readonly", (files) => files.get(name)),

    /** Gives a name to a line. @param {string} folder */
    list: async (folder) => (await transact("readonly", (files) => files.getAllKeys(IDBKeyRange.bound(`${folder}/`, `${folder}/\uffff`)))).join("\n"),

    /**
     * Makes all the changes, unless another tab has written since a revision, and reports whether it did.
     * @param {Record<string, string | null>} changes
     * @param {string} revision
     */
    async commit(changes, revision) {
      const next = String(Math.random());
      const found = await transact("readwrite", (files) => {
        const request = files.get("revision");
        request.onsuccess = () => {
          if ((request.result ?? "") !== revision) return;
          for (const [name, text] of Object.entries(changes)) {
            text === null ? files.delete(name) : files.put(text, name);
          }
          // A full store must still allow a deletion.
          if (Object.values(changes).some((text) => text !== null)) files.put(next, "revision");
          files.transaction.commit();
        };
        return request;
      });
      tabs.postMessage("written");
      // A second attempt finds its own revision if the connection was lost just after the first.
      return [revision, next].includes(found ?? "");
    },

    /** Gives our files in local storage as JSON. */
    async readLeft() {
      const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
      return JSON.stringify(Object.fromEntries(ours.map(([key, text]) => [key.slice(prefix.length), text])));
    },

    /** Writes a file to local storage at once, or removes it. @param {string} name @param {string | null} text */
    leave(name, text) {
      try {
        text === null ? localStorage.removeItem(prefix + name) : localStorage.setItem(prefix + name, text);
      } catch (error) {
        console.info("Futoshiki cannot use local storage:", error);
      }
    },
  };
}
