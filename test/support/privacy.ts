/** Deletes a person's data as they would, through `/privacy`. */
export async function deleteData(seat) {
  const { message } = await seat.command('privacy');
  for (const label of ['Delete everything', 'Yes, delete it all']) await seat.click(message, label);
}

export async function optOut(seat) {
  await seat.click((await seat.command('privacy')).message, 'Opt out of tracking');
}
