const lists = new Intl.ListFormat('el');

export function count(amount: number, one: string, many: string): string {
  return `${amount.toLocaleString('el')} ${Math.abs(amount) === 1 ? one : many}`;
}

export function letters(amount: number): string {
  return count(amount, 'γράμμα', 'γράμματα');
}

export function list(items: readonly string[]): string {
  return lists.format(items);
}
