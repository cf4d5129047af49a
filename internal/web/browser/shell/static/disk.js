// Keeps the database's file in IndexedDB, in blocks. Each block has the version that last wrote it, so that a worker
// reads only what others have changed.

const done = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

// hold waits for a lock that every tab knows, and returns the function that gives it up.
export const hold = (name) => new Promise((taken, refused) => {
  navigator.locks.request(name, () => new Promise(taken)).catch(refused);
});

// openDisk calls trouble with the error of any read or write that fails.
export async function openDisk(name, trouble) {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => {
    opening.result.createObjectStore("file");
    opening.result.createObjectStore("blocks", { keyPath: "number" }).createIndex("version", "version");
  };
  const database = await done(opening);
  const stores = (mode) => {
    const transaction = database.transaction(["file", "blocks"], mode, { durability: "strict" });
    return { transaction, file: transaction.objectStore("file"), blocks: transaction.objectStore("blocks") };
  };

  async function since(version) {
    const { file, blocks } = stores("readonly");
    const head = await done(file.get("head"));
    if (!head || head.version === version) return null;
    return { ...head, blocks: await done(blocks.index("version").getAll(IDBKeyRange.lowerBound(version, true))) };
  }

  async function commit(version, size, changed) {
    const { transaction, file, blocks } = stores("readwrite");
    for (const block of changed) blocks.put({ ...block, version });
    file.put({ version, size }, "head");
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
  }

  const told = (action) => (...args) => action(...args).catch((error) => {
    trouble(error);
    throw error;
  });
  return { since: told(since), commit: told(commit), lock: () => hold(`${name} writing`) };
}
