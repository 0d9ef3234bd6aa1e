let buffer = Buffer.alloc(0);

/**
 * Zeroed memory for the rows of a PNG, good until the next call. A new buffer for every picture would
 * leave tens of megabytes waiting for the garbage collector.
 */
export function scanlineBuffer(length: number): Buffer {
  if (buffer.length < length) buffer = Buffer.allocUnsafeSlow(length);
  return buffer.subarray(0, length).fill(0);
}
