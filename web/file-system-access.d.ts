// What the page uses of the File System Access API, which TypeScript does not describe.

/// <reference lib="dom.asynciterable" />

interface FileSystemHandle {
  queryPermission(access: { mode: "readwrite" }): Promise<PermissionState>;
  requestPermission(access: { mode: "readwrite" }): Promise<PermissionState>;
}

declare function showDirectoryPicker(access: { mode: "readwrite" }): Promise<FileSystemDirectoryHandle>;
