const lists = new Intl.ListFormat('en-GB');

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount.toLocaleString('en')} ${Math.abs(amount) === 1 ? one : many}`;
}

export function list(items: readonly string[]): string {
  return lists.format(items);
}
