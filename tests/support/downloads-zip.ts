import { crc32, deflateRawSync } from "node:zlib";

function record(signature, ...fields) {
  const parts = fields.map(([bytes, value]) => {
    const field = Buffer.alloc(bytes);
    field.writeUIntLE(value, 0, bytes);
    return field;
  });
  return Buffer.concat([Buffer.from(signature, "latin1"), ...parts]);
}

/**
 * Writes a zip as any tool might, faulty ones too. `files` is an object of contents by name, or a list of entries:
 * `{ name, content, stored, flags, mode, method, claimedSize, checksum }`, where `name` may be bytes.
 */
export function zipOf(files) {
  const entries = Array.isArray(files) ? files : Object.entries(files).map(([name, content]) => ({ name, content }));
  const body = [];
  const index = [];
  let offset = 0;
  for (const { name, content = "", stored, flags = 0x800, mode = 0o100644, ...faults } of entries) {
    const [nameBytes, bytes] = [Buffer.from(name), Buffer.from(content)];
    const isStored = stored || bytes.length === 0;
    const data = isStored ? bytes : deflateRawSync(bytes);
    const shared = [
      [2, 20],
      [2, flags],
      [2, faults.method ?? (isStored ? 0 : 8)],
      [4, 0x5d450000],
      [4, faults.checksum ?? crc32(bytes)],
      [4, data.length],
      [4, faults.claimedSize ?? bytes.length],
      [2, nameBytes.length],
      [2, 0],
    ];
    const header = record("PK\x03\x04", ...shared);
    body.push(header, nameBytes, data);
    index.push(record("PK\x01\x02", [2, 0x314], ...shared, [6, 0], [4, mode * 0x10000], [4, offset]), nameBytes);
    offset += header.length + nameBytes.length + data.length;
  }
  const indexBytes = Buffer.concat(index);
  const count = [2, entries.length % 0x10000];
  const end = record("PK\x05\x06", [4, 0], count, count, [4, indexBytes.length], [4, offset], [2, 0]);
  return Buffer.concat([Buffer.concat(body), indexBytes, end]);
}
