/** Where a student's code believes that it runs. */
export const WORKING_FOLDER = "/home/student";

/** A path, or the number of an open file. */
export type Target = string | number;

export interface Facts {
  size: number;
  isFolder: boolean;
}

/** The few things that are done to the disk. All of `fs` is made of these. Bytes travel as text in an encoding. */
export interface Operations {
  open(path: string, flags: string): number;
  close(file: number): void;
  /** Gives base64. A position of `null` means where the file was left. */
  read(file: number, length: number, position: number | null): string;
  /** Gives the number of bytes. */
  write(file: number, data: string, encoding: string, position: number | null): number;
  readFile(target: Target, encoding: string): string;
  writeFile(target: Target, data: string, encoding: string, flags: string): void;
  truncate(target: Target, length: number): void;
  copyfile(from: string, to: string, flags: string): void;
  access(path: string): void;
  stat(target: Target): Facts;
  scandir(path: string): (Facts & { name: string })[];
  mkdir(path: string, isRecursive: boolean): void;
  rmdir(path: string): void;
  rm(path: string, isRecursive: boolean): void;
  unlink(path: string): void;
  rename(from: string, to: string): void;
}

/** The fields of one of Node's errors. */
export interface Refusal {
  message: string;
  code: string;
  errno?: number;
  syscall?: string;
  path?: string;
}

export interface FileService {
  perform(operation: keyof Operations, ...args: unknown[]): { value?: unknown; refusal?: Refusal; isFull?: true };
}
